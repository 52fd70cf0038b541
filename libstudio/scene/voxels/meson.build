studio_sources += files(
  'noise.c',
  'piece.c',
  'ray.c',
  'world.c',
)
studio_headers += [
  'scene/voxels/grid.h',
  'scene/voxels/noise.h',
  'scene/voxels/ray.h',
  'scene/voxels/world.h',
]
