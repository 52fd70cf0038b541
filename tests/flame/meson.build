tests += {
  'flame/flame-commands': [],
  'flame/flame-mesh': [],
  'flame/flame-ramp': [],
  'flame/flame-shading': [],
}

if reference != ''
  tests += {'flame/flame-reference': []}
  test('parity-flame', find_program(reference / '../tools/parity'),
    args: [scoria_cli, 'flame', '--cases', reference / 'goanna/cases.json'],
    env: test_environment, suite: 'reference', timeout: 600,
  )
endif
