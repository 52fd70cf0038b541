scoria_cli = executable('scoria-cli',
  'bench.c', 'export.c', 'inputs.c', 'inspect.c', 'main.c', 'render.c', 'settings.c', 'simulate.c',
  'terminal.c',
  dependencies: [studio, json],
  install: true,
  install_rpath: library_path,
)
