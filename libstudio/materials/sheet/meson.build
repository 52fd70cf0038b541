studio_sources += files(
  'drawing.c',
  'meshing.c',
)
