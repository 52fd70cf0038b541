/* Shader programs, compiled when first asked for. */
#pragma once

#include <epoxy/gl.h>
#include <glib.h>

typedef struct StudioPrograms StudioPrograms;

StudioPrograms *studio_programs_new(void);
void studio_programs_free(StudioPrograms *programs);

/* Makes current the program of two files in shaders/. `defines` is a list of NAME or NAME=VALUE,
 * separated by spaces. A failure gives 0, and is kept for studio_programs_check(). */
GLuint studio_programs_use(StudioPrograms *programs, const char *vertex, const char *fragment,
                           const char *defines);

gboolean studio_programs_check(const StudioPrograms *programs, GError **error);
