tests += {
  'desktop/parallel': [],
  'desktop/watch': [],
}
