studio_sources += files(
  'cave.c',
  'checks.c',
  'fixtures.c',
  'pictures.c',
  'pixels.c',
  'renderer.c',
)
