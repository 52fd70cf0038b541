studio_sources += files(
  'carve.c',
  'edit.c',
)
studio_headers += [
  'scene/edit/carve.h',
  'scene/edit/edit.h',
]
