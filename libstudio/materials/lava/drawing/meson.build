studio_sources += files(
  'control-tile.c',
  'drawing.c',
  'meshing.c',
)
studio_headers += [
  'materials/lava/drawing/control-tile.h',
]
