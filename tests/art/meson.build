tests += {
  'art/animation': [],
  'art/artwork': [],
  'art/image-file': [pixbuf],
  'art/pack': [],
  'art/png': [png],
}
