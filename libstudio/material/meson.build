studio_sources += files(
  'baked.c',
  'game.c',
  'kit.c',
  'mask.c',
  'material-file.c',
  'material.c',
  'setting-value.c',
  'settings.c',
  'stock.c',
)
studio_headers += [
  'material/baked.h',
  'material/game.h',
  'material/kit.h',
  'material/mask.h',
  'material/material-file.h',
  'material/material.h',
  'material/setting-value.h',
  'material/settings.h',
  'material/stock.h',
]
