tests += {
  'pack/pack': [],
  'pack/pack-rules': [pixbuf],
}
