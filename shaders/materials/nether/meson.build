shaders += {
  'materials/nether': [
    'nether.frag',
    'portal_nether.gdshader',
  ],
}
