#pragma once

#include <glib.h>

/* A file of shaders/, with each file that it includes put in place of the line that names it. */
GString *studio_shader_text(const char *name);
