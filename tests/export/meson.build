tests += {
  'export/export': [],
  'export/fit': [],
}
