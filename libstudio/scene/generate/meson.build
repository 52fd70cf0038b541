studio_sources += files(
  'cave.c',
  'generator.c',
  'geology-default.c',
  'geology.c',
  'new-scene.c',
  'noise.c',
)
studio_headers += [
  'scene/generate/generator.h',
  'scene/generate/geology.h',
  'scene/generate/new-scene.h',
  'scene/generate/noise.h',
]
