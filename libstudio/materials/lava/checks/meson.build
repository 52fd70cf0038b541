studio_sources += files(
  'checks.c',
)
