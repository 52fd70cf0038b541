# These make files that are committed. Each has a target that runs it: meson compile -C build art
paint_art = executable('paint-art', 'paint-art.c', 'noise.c', dependencies: studio)
run_target('art', command: [paint_art, meson.project_source_root() / 'data/art'])

build_presets = executable('build-presets', 'build-presets.c', 'noise.c', dependencies: studio)
run_target('presets', command: [build_presets, meson.project_source_root() / 'data/presets'])
