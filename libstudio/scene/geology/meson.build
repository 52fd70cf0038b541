studio_sources += files(
  'geology-default.c',
  'geology.c',
)
