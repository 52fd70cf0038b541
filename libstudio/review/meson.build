studio_sources += files(
  'check.c',
  'common-checks.c',
  'fixtures.c',
  'pictures.c',
  'probe.c',
  'report.c',
  'review.c',
)
studio_headers += [
  'review/check.h',
  'review/common-checks.h',
  'review/fixtures.h',
  'review/material-checks.h',
  'review/pictures.h',
  'review/probe.h',
  'review/report.h',
  'review/review.h',
]
