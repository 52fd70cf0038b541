studio_sources += files(
  'goanna.c',
  'lamp-color.c',
  'lamps.c',
  'lamp-pool.c',
  'lighting.c',
  'bounce.c',
  'sky.c',
  'water.c',
  'reduction.c',
  'settings.c',
)
studio_headers += [
  'clients/goanna/goanna.h',
  'clients/goanna/lamp-color.h',
  'clients/goanna/lamps.h',
  'clients/goanna/lamp-pool.h',
  'clients/goanna/lighting.h',
  'clients/goanna/bounce.h',
  'clients/goanna/sky.h',
  'clients/goanna/water.h',
  'clients/goanna/reduction.h',
  'clients/goanna/settings.h',
]

subdir('drawing')
