studio_sources = []
studio_headers = ['studio.h']

# Layers from the bottom up. A layer includes only those listed before it.
subdir('base')
subdir('image')
subdir('node')
subdir('pack')
subdir('settings')
subdir('scene')
subdir('mesh')
subdir('light')
subdir('render')
subdir('clients')
subdir('measure')
subdir('review')
subdir('record')
subdir('export')
subdir('materials')

studio_library = library('studio',
  studio_sources, studio_resources,
  include_directories: config_include,
  dependencies: [glib, cglm, epoxy, json, png, zlib, archive, pixbuf, pango, webp, gif, maths],
  soversion: 0,
  install: true,
)

install_headers(studio_headers, subdir: 'studio', preserve_path: true)
import('pkgconfig').generate(studio_library,
  description: 'Draws voxel lava as the Goanna client does',
  subdirs: 'studio',
  requires: ['gio-2.0', 'cglm'],
  libraries: '-lm',
)

studio = declare_dependency(
  link_with: studio_library,
  include_directories: [config_include, '.'],
  dependencies: [glib, cglm, maths],
)
