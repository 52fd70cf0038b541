tests += {
  'material/library': [],
  'material/material': [],
}
