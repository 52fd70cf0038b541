studio_sources += files(
  'base-light.c',
  'face-shadow.c',
  'lightmap.c',
  'lit-chunk.c',
  'occluders.c',
  'shot.c',
)
studio_headers += [
  'light/base-light.h',
  'light/face-shadow.h',
  'light/light.h',
  'light/lightmap.h',
  'light/lit-chunk.h',
  'light/occluders.h',
  'light/pooled-lamps.h',
  'light/shot.h',
  'light/tile.h',
]
