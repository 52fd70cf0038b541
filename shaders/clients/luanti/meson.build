shaders += {
  'clients/luanti': [
    'dither.glsl',
    'node.frag',
    'node.vert',
    'sky.frag',
    'sky.vert',
    'veil.frag',
  ],
}
