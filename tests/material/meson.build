tests += {
  'material/kit': [],
  'material/material': [],
}
