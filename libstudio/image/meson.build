studio_sources += files(
  'animation.c',
  'artwork-json.c',
  'artwork.c',
  'builtin-art.c',
  'color-string.c',
  'color.c',
  'embedded-limit.c',
  'gif-reader.c',
  'image-file.c',
  'image.c',
  'png-chunks.c',
  'png-codec.c',
  'stand-in.c',
  'strip-builder.c',
  'warnings.c',
)
subdir('modifiers')
