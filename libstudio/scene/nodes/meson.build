studio_sources += files(
  'block-catalog.c',
  'block-fields.c',
  'block.c',
  'field.c',
  'liquid.c',
)
