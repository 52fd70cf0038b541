studio_sources += files(
  'list.c',
)

subdir('goanna')
subdir('luanti')
