studio_sources += files(
  'checks.c',
  'fixtures.c',
  'renderer.c',
)
