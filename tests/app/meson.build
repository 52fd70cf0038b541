tests += {
  'app/cli': [],
  'app/cli-packs': [],
  'app/document': [window],
  'app/hard-input': [zlib],
}
