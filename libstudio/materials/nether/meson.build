studio_sources += files(
  'drawing.c',
  'exports.c',
  'nether.c',
  'settings.c',
)

subdir('checks')
