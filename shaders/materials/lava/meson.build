shaders += {
  'materials/lava': [
    'lava-inputs.glsl',
    'lava-material.glsl',
    'lava.frag',
    'lava.gdshader',
    'lava.vert',
  ],
}
