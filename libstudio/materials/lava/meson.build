studio_sources += files(
  'baked.c',
  'calibration.c',
  'checks.c',
  'control-tile.c',
  'drawing.c',
  'exports.c',
  'figures.c',
  'lava.c',
  'mask.c',
  'roles.c',
  'settings.c',
)
studio_headers += [
  'materials/lava/baked.h',
  'materials/lava/calibration.h',
  'materials/lava/control-tile.h',
  'materials/lava/lava.h',
  'materials/lava/mask.h',
  'materials/lava/roles.h',
  'materials/lava/settings.h',
]
