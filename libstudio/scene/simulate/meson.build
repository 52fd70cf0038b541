studio_sources += files(
  'activity.c',
  'debris.c',
  'levelling.c',
  'liquid.c',
  'piece.c',
  'poured.c',
  'simulation.c',
)
studio_headers += [
  'scene/simulate/liquid.h',
  'scene/simulate/simulation.h',
]
