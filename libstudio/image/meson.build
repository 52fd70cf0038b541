studio_sources += files(
  'animation.c',
  'artwork-json.c',
  'artwork.c',
  'builtin-art.c',
  'color.c',
  'gif-reader.c',
  'image-file.c',
  'image.c',
  'png-chunks.c',
  'png-codec.c',
  'reel.c',
  'warnings.c',
)
studio_headers += [
  'image/animation.h',
  'image/artwork.h',
  'image/builtin-art.h',
  'image/color.h',
  'image/image-file.h',
  'image/image.h',
  'image/png-codec.h',
  'image/warnings.h',
]
