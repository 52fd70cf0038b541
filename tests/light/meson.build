tests += {
  'light/lamp-pool': [],
  'light/lamps': [],
  'light/shooting': [],
}
