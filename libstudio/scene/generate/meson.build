studio_sources += files(
  'cave.c',
  'generator.c',
  'new-scene.c',
)
studio_headers += [
  'scene/generate/generator.h',
  'scene/generate/geology.h',
  'scene/generate/new-scene.h',
]
