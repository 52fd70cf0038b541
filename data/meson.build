shader_entries = ''
foreach folder, names : shaders
  foreach name : names
    shader_entries += '<file>@0@</file>'.format('shaders' / folder / name)
  endforeach
endforeach
resource_config = {'PREFIX': resource_prefix, 'APP_ID': app_id, 'SHADERS': shader_entries}

studio_resources = gnome.compile_resources('studio-resources',
  configure_file(input: 'studio.gresource.xml.in', output: '@BASENAME@', configuration: resource_config),
  source_dir: ['.', '..'],
  c_name: 'studio',
)

window_resources = gnome.compile_resources('window-resources',
  configure_file(input: 'window.gresource.xml.in', output: '@BASENAME@', configuration: resource_config),
  c_name: 'scoria',
)

install_subdir('schemas', install_dir: get_option('datadir') / meson.project_name())
install_subdir('luanti/scoria_nodes', install_dir: get_option('datadir') / meson.project_name())
subdir('desktop')
