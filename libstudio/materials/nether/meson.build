studio_sources += files(
  'drawing.c',
  'exports.c',
  'nether.c',
  'settings.c',
)
studio_headers += [
  'materials/nether/nether.h',
  'materials/nether/settings.h',
]

subdir('checks')
