studio_sources += files(
  'ray.c',
  'world.c',
)
studio_headers += [
  'scene/voxels/grid.h',
  'scene/voxels/ray.h',
  'scene/voxels/world.h',
]
