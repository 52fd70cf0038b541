tests += {
  'render/artwork-drawn': [],
  'render/caves': [],
  'render/compositor': [],
  'render/lakes': [],
  'render/lava': [],
  'render/portals': [],
  'render/renderer': [],
  'render/water': [],
}
