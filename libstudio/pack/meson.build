studio_sources += files(
  'installed-packs.c',
  'lava-names.c',
  'pack-bedrock.c',
  'pack-files.c',
  'pack-image.c',
  'pack-java.c',
  'pack-kind.c',
  'pack-search.c',
  'pack.c',
  'slots.c',
)
studio_headers += [
  'pack/installed-packs.h',
  'pack/pack-image.h',
  'pack/pack.h',
  'pack/slots.h',
]
