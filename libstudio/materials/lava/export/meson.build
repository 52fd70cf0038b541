studio_sources += files(
  'baked.c',
  'exports.c',
)
studio_headers += [
  'materials/lava/export/baked.h',
]
