studio_sources += files(
  'baked.c',
  'builtin-tunings.c',
  'game.c',
  'kit.c',
  'mask.c',
  'material-file.c',
  'material.c',
  'setting-value.c',
  'settings.c',
)
studio_headers += [
  'settings/baked.h',
  'settings/builtin-tunings.h',
  'settings/game.h',
  'settings/kit.h',
  'settings/mask.h',
  'settings/material-file.h',
  'settings/material.h',
  'settings/setting-value.h',
  'settings/settings.h',
]
