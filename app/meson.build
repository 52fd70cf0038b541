# Installed programs find the library wherever the prefix is.
library_path = get_option('prefix') / get_option('libdir')

subdir('cli')
