tests += {
  'app/cli': [],
  'app/cli-packs': [],
  'app/cli-random': [],
  'app/cli-writing': [],
  'base/door': [],
  'app/document': [window],
  'app/hard-input': [zlib],
}
