tests += {
  'art/animated-files': [gif, png, zlib],
  'art/animation': [],
  'art/artwork': [],
  'art/image-file': [pixbuf],
  'art/pack': [],
  'art/pack-rules': [pixbuf],
  'art/png': [png],
}
