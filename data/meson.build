resource_config = {'PREFIX': resource_prefix, 'APP_ID': app_id}

studio_resources = gnome.compile_resources('studio-resources',
  configure_file(input: 'studio.gresource.xml.in', output: '@BASENAME@', configuration: resource_config),
  source_dir: ['.', '..'],
  c_name: 'studio',
)
