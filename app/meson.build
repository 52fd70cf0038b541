# Installed programs find the library wherever the prefix is.
library_path = get_option('prefix') / get_option('libdir')

subdir('cli')

# Everything but main(), so that the tests can drive the same window.
window_library = static_library('scoria-window',
  'application.c',
  'clock.c',
  'comparison.c',
  'document.c',
  'preferences.c',
  'reloader.c',
  'view-gestures.c',
  'view.c',
  'window-artwork.c',
  'window-compare.c',
  'window-edit.c',
  'window-open.c',
  'window-playback.c',
  'window-record.c',
  'window-save.c',
  'window.c',
  'panels/artwork-card.c',
  'panels/camera-bar.c',
  'panels/compare-bar.c',
  'panels/dialogs.c',
  'panels/histogram.c',
  'panels/image-picker.c',
  'panels/job-bar.c',
  'panels/material-page.c',
  'panels/origin-menu.c',
  'panels/pack-page.c',
  'panels/record-popover.c',
  'panels/review-page.c',
  'panels/scene-page.c',
  'panels/setting-rows.c',
  'panels/slider-row.c',
  'panels/thumbnail.c',
  'panels/timeline.c',
  'panels/widgets.c',
  window_resources,
  dependencies: [studio, adwaita, epoxy],
)
window = declare_dependency(
  link_whole: window_library,
  include_directories: '.',
  dependencies: [studio, adwaita, epoxy],
)

scoria = executable('scoria', 'main.c',
  dependencies: window,
  install: true,
  install_rpath: library_path,
)
