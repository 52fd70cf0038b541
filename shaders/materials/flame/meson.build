shaders += {
  'materials/flame': [
    'flame-material.glsl',
    'flame.frag',
    'flame.gdshader',
    'flame.gdshaderinc',
    'flame.vert',
    'flame_glow.gdshader',
  ],
}
