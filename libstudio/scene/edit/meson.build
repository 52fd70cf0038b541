studio_sources += files(
  'carve.c',
  'edit.c',
)
