tests += {
  'pack/installed-games': [],
  'pack/pack': [],
  'pack/pack-rules': [pixbuf],
  'pack/tiles': [],
}
