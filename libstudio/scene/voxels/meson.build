studio_sources += files(
  'noise.c',
  'piece.c',
  'ray.c',
  'world.c',
)
