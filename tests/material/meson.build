tests += {
  'material/library': [],
  'material/lists': [],
  'material/material': [],
}
