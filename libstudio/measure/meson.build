studio_sources += files(
  'measure.c',
)
