studio_sources += files(
  'block-catalog.c',
  'block-fields.c',
  'block.c',
  'field.c',
  'liquid.c',
)
studio_headers += [
  'scene/nodes/block-catalog.h',
  'scene/nodes/block.h',
  'scene/nodes/field.h',
  'scene/nodes/liquid.h',
]
