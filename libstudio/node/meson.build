studio_headers += [
  'node/model.h',
  'node/node-table.h',
  'node/node.h',
]
