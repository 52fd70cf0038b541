tests += {
  'render/another-client': [epoxy],
  'render/artwork-drawn': [],
  'render/budget': [epoxy],
  'render/calls': [epoxy],
  'render/caves': [],
  'render/compositor': [],
  'render/formulas': [],
  'render/lakes': [],
  'render/lava': [],
  'render/portals': [],
  'render/renderer': [],
  'render/water': [],
}
