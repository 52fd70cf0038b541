test('released', executable('test-released', 'test-released.c', dependencies: support),
  env: test_environment + {'G_TEST_SRCDIR': meson.current_source_dir()},
  depends: scoria_cli, suite: 'released', protocol: 'tap', timeout: 300,
)

if reference != ''
  test('parity-released', find_program('check-released'), args: [scoria_cli, reference],
    env: test_environment, suite: 'reference', timeout: 600,
  )
else
  test('parity-released', find_program('check-released'), suite: 'reference')
endif
