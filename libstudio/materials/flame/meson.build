studio_sources += files(
  'census.c',
  'checks.c',
  'drawing.c',
  'exports.c',
  'figures.c',
  'flame.c',
  'meshing.c',
  'ramp-picture.c',
  'ramp.c',
  'settings.c',
)
