studio_sources += files(
  'camera.c',
  'scene.c',
)
studio_headers += [
  'scene/camera.h',
  'scene/scene.h',
]

subdir('edit')
subdir('generate')
subdir('io')
subdir('nodes')
subdir('simulate')
subdir('voxels')
