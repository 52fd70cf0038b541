studio_sources += files(
  'installed-packs.c',
  'lava-names.c',
  'library.c',
  'pack-bedrock.c',
  'pack-files.c',
  'pack-image.c',
  'pack-java.c',
  'pack-kind.c',
  'pack-search.c',
  'pack.c',
  'sources.c',
  'texture-names.c',
  'texture.c',
)
studio_headers += [
  'pack/installed-packs.h',
  'pack/library.h',
  'pack/pack-image.h',
  'pack/pack.h',
  'pack/sources.h',
  'pack/texture-names.h',
  'pack/texture.h',
]
