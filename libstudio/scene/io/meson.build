studio_sources += files(
  'block-json.c',
  'cells-json.c',
  'contents.c',
  'field-json.c',
  'geology-json.c',
  'node-names.c',
  'placement-json.c',
  'presets.c',
  'scene-file.c',
  'schematic.c',
)
