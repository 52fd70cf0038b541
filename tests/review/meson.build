tests += {
  'review/clip': [gif, dependency('libwebpdemux')],
  'review/review': [],
}
