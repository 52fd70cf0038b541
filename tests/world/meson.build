tests += {
  'world/edit': [],
  'world/geology': [],
  'world/liquid': [],
  'world/simulation': [],
  'world/scene-file': [],
  'world/schematic': [zlib],
  'world/world': [],
}
