shaders += {
  'materials/end': [
    'end.frag',
    'portal_end.gdshader',
  ],
}
