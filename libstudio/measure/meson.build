studio_sources += files(
  'measure.c',
)
studio_headers += [
  'measure/measure.h',
]
