studio_sources += files(
  'goanna.c',
  'lamp-color.c',
  'reduction.c',
  'settings.c',
)
studio_headers += [
  'clients/goanna/goanna.h',
  'clients/goanna/lamp-color.h',
  'clients/goanna/reduction.h',
  'clients/goanna/settings.h',
]
