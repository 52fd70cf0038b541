tests += {
  'mesh/lava-mesh': [],
  'mesh/node-mesh': [],
}
