studio_sources += files(
  'bench.c',
  'checks-art.c',
  'checks-cave.c',
  'checks-lava.c',
  'checks-portals.c',
  'checks-renderer.c',
  'fixtures.c',
  'report.c',
  'review.c',
)
studio_headers += [
  'review/fixtures.h',
  'review/material-checks.h',
  'review/report.h',
  'review/review.h',
]
