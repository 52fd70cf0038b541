studio_sources += files(
  'list.c',
)

subdir('end')
subdir('flame')
subdir('lava')
subdir('nether')
subdir('sheet')
