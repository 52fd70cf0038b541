studio_sources += files(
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
  'material/game.h',
  'material/kit.h',
  'material/mask.h',
  'material/material-file.h',
  'material/material.h',
  'material/setting-value.h',
  'material/settings.h',
  'material/stock.h',
]
