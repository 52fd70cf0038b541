# The public functions that have no internal twin.
studio_sources += files(
  'export.c',
  'pack.c',
  'scene.c',
  'setting.c',
  'version.c',
)
