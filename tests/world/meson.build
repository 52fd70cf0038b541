tests += {
  'world/edit': [],
  'world/geology': [],
  'world/liquid': [],
  'world/simulation': [],
  'world/scene-file': [],
  'world/scene-limits': [],
  'world/schematic': [zlib],
  'world/schematic-whole': [zlib],
  'world/world': [],
}
