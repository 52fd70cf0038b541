studio_sources += files(
  'calibration.c',
  'emission.c',
  'figures.c',
  'lava.c',
  'mask.c',
  'roles.c',
  'settings.c',
)
studio_headers += [
  'materials/lava/calibration.h',
  'materials/lava/emission.h',
  'materials/lava/lava.h',
  'materials/lava/mask.h',
  'materials/lava/roles.h',
  'materials/lava/settings.h',
]

subdir('checks')
subdir('drawing')
subdir('export')
