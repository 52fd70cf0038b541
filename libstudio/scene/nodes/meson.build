studio_sources += files(
  'block-catalog.c',
  'block-fields.c',
  'block-images.c',
  'block-node.c',
  'block.c',
  'field.c',
  'game-names.c',
  'liquid.c',
)
studio_headers += [
  'scene/nodes/block-catalog.h',
  'scene/nodes/block-images.h',
  'scene/nodes/block-node.h',
  'scene/nodes/block.h',
  'scene/nodes/field.h',
  'scene/nodes/game-names.h',
  'scene/nodes/liquid.h',
]
