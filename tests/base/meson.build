tests += {
  'base/door': [],
}
