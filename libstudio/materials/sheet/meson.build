studio_sources += files(
  'meshing.c',
)
