tests += {
  'driver/headless': [epoxy],
  'driver/targets': [epoxy],
  'driver/view-quality': [window],
}

test('view', xvfb_run,
  args: screen + executable('test-view', 'test-view.c', dependencies: driver),
  env: window_environment, suite: 'driver', protocol: 'tap', timeout: 300, is_parallel: false,
)

# With -Db_sanitize=thread, run the tests as `meson test --setup threads`.
glib_ordering = shared_module('glib-ordering', 'glib-ordering.c',
  c_args: ['-D_GNU_SOURCE', '-fno-sanitize=all'], link_args: '-fno-sanitize=all', dependencies: glib,
)
add_test_setup('threads',
  env: {'LD_PRELOAD': glib_ordering.full_path(), 'G_SLICE': 'always-malloc'},
  timeout_multiplier: 4,
)
