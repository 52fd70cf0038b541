tests += {
  'export/declarations': [],
  'export/export': [],
  'export/fit': [],
  'export/godot-shaders': [dependency('epoxy')],
  'export/pack-contents': [],
  'export/receipt': [],
}
