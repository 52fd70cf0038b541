tests += {
  'desktop/watch': [],
}
