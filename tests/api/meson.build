test('api', executable('test-api', 'test-api.c', dependencies: studio_api),
  env: test_environment, suite: 'api', protocol: 'tap', timeout: 300,
)

# A sanitizer adds symbols of its own.
if get_option('b_sanitize') == 'none'
  test('headers', find_program('check-headers'),
    args: [meson.project_source_root() / 'libstudio/include', studio_library], suite: 'api', timeout: 120,
  )
endif
