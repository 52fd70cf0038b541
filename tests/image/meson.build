tests += {
  'image/animated-files': [gif, png, zlib],
  'image/animation': [],
  'image/artwork': [],
  'image/image-file': [pixbuf],
  'image/modifiers': [],
  'image/png': [png],
}
