studio_sources += files(
  'list.c',
)

subdir('end')
subdir('lava')
subdir('nether')
subdir('sheet')
