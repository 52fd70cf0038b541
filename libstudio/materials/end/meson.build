studio_sources += files(
  'checks.c',
  'drawing.c',
  'end.c',
  'exports.c',
  'settings.c',
)
studio_headers += [
  'materials/end/end.h',
  'materials/end/settings.h',
]
