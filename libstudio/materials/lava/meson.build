studio_sources += files(
  'calibration.c',
  'emission.c',
  'figures.c',
  'lava.c',
  'mask.c',
  'roles.c',
  'settings.c',
)

subdir('checks')
subdir('drawing')
subdir('export')
