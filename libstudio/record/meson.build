studio_sources += files(
  'caption.c',
  'clip-frames.c',
  'clip-gif.c',
  'clip-webp.c',
  'clip.c',
  'palette.c',
  'playback.c',
)
studio_headers += [
  'record/caption.h',
  'record/clip.h',
  'record/playback.h',
]
