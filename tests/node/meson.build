tests += {
  'node/model': [],
  'node/node-table': [],
}
