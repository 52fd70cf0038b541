studio_sources += files(
  'chunk-mesh.c',
  'face.c',
  'lava-field.c',
  'lava-lattice.c',
  'liquid-shape.c',
  'material-meshing.c',
  'meshed-chunk.c',
)
studio_headers += [
  'mesh/chunk-mesh.h',
  'mesh/face.h',
  'mesh/lava-field.h',
  'mesh/lava-lattice.h',
  'mesh/liquid-shape.h',
  'mesh/material-meshing.h',
  'mesh/meshed-chunk.h',
]
