studio_sources += files(
  'cave.c',
  'generator.c',
  'new-scene.c',
)
