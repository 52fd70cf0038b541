studio_sources += files(
  'base-light.c',
  'face-shadow.c',
  'lightmap.c',
  'lit-chunk.c',
  'occluders.c',
  'shape-shadows.c',
  'shot.c',
)
