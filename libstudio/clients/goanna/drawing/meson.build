studio_sources += files(
  'blend-pass.c',
  'block-pass.c',
  'chunk.c',
  'drawing.c',
  'finish-pass.c',
  'frame-light.c',
  'uniform-blocks.c',
)
