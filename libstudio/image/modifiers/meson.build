studio_sources += files(
  'blending.c',
  'colors.c',
  'compose.c',
  'hsl.c',
  'layers.c',
  'list.c',
  'shapes.c',
  'step.c',
)
