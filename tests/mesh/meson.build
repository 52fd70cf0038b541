tests += {
  'mesh/lava-mesh': [],
}
