studio_sources += files(
  'bundle.c',
  'curve.c',
  'export.c',
  'fit-search.c',
  'fit.c',
  'goanna.c',
  'godot-materials.c',
  'godot-mesh.c',
  'godot-text.c',
  'godot.c',
  'least-squares.c',
  'ledger.c',
  'pack.c',
)
studio_headers += [
  'export/bundle.h',
  'export/curve.h',
  'export/export.h',
  'export/fit.h',
]
