studio_sources += files(
  'checks.c',
  'fixtures.c',
  'renderer.c',
)
studio_headers += [
  'materials/nether/checks/fixtures.h',
]
