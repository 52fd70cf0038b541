studio_sources += files(
  'checks.c',
  'drawing.c',
  'end.c',
  'exports.c',
  'settings.c',
)
