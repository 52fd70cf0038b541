tests += {
  'clients/luanti-light': [],
  'clients/luanti-view': [],
}
