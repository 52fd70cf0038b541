shaders += {
  'materials/sheet': [
    'portal-material.glsl',
    'sheet.gdshaderinc',
    'sheet.vert',
  ],
}
