studio_sources += files(
  'base-light.c',
  'bounce.c',
  'face-shadow.c',
  'lamp-pool.c',
  'lamps.c',
  'lighting.c',
  'lightmap.c',
  'lit-chunk.c',
  'occluders.c',
  'shot.c',
  'sky.c',
  'water.c',
)
studio_headers += [
  'light/lamp-pool.h',
  'light/lamps.h',
  'light/light.h',
]
