studio_sources += files(
  'boxes.c',
  'cell.c',
  'cubes.c',
  'fire.c',
  'flats.c',
  'flowing.c',
  'models.c',
  'node-mesh.c',
  'node-set.c',
  'plain-nodes.c',
  'plants.c',
  'tile-look.c',
  'turn.c',
)
studio_headers += [
  'mesh/nodes/fire.h',
  'mesh/nodes/flowing.h',
  'mesh/nodes/node-mesh.h',
  'mesh/nodes/node-set.h',
  'mesh/nodes/polygon.h',
  'mesh/nodes/turn.h',
]
