#include "render/programs.h"

#include "base/error.h"
#include "config.h"
#include "render/shader-text.h"

#include <glib/gi18n-lib.h>

enum {
    LOG_SIZE = 2048
};

struct StudioPrograms {
    GHashTable *linked; /* From files and defines to a GLuint. */
    GError *failure;
};

static void delete_program(gpointer program)
{
    glDeleteProgram(*(GLuint *)program);
    g_free(program);
}

StudioPrograms *studio_programs_new(void)
{
    StudioPrograms *programs = g_new0(StudioPrograms, 1);
    programs->linked = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, delete_program);
    return programs;
}

void studio_programs_free(StudioPrograms *programs)
{
    g_hash_table_unref(programs->linked);
    g_clear_error(&programs->failure);
    g_free(programs);
}

static char *assemble(const char *name, const char *defines)
{
    g_auto(GStrv) each = g_strsplit(defines, " ", -1);
    g_autoptr(GString) text = studio_shader_text(name);

    GString *source = g_string_new("#version 450 core\n");
    for (char **define = each; *define; define++)
        if (**define)
            g_string_append_printf(source, "#define %s\n", g_strdelimit(*define, "=", ' '));
    return g_string_free(g_string_append(source, text->str), FALSE);
}

static void attach(GLuint program, GLenum stage, const char *name, const char *defines,
                   GString *log)
{
    g_autofree char *source = assemble(name, defines);
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, (const GLchar *const *)&source, NULL);
    glCompileShader(shader);
    char text[LOG_SIZE] = "";
    glGetShaderInfoLog(shader, sizeof text, NULL, text);
    g_string_append(log, text);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

static GLuint link_program(const char *vertex, const char *fragment, const char *defines,
                           GError **error)
{
    const GLuint program = glCreateProgram();
    g_autoptr(GString) log = g_string_new(NULL);
    attach(program, GL_VERTEX_SHADER, vertex, defines, log);
    attach(program, GL_FRAGMENT_SHADER, fragment, defines, log);
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked)
        return program;

    char text[LOG_SIZE] = "";
    glGetProgramInfoLog(program, sizeof text, NULL, text);
    studio_error_set(error, STUDIO_ERROR_GRAPHICS, _("The graphics driver rejects %s or %s: %s%s"),
                     vertex, fragment, log->str, text);
    glDeleteProgram(program);
    return 0;
}

GLuint studio_programs_use(StudioPrograms *programs, const char *vertex, const char *fragment,
                           const char *defines)
{
    g_autofree char *key = g_strjoin(" ", vertex, fragment, defines, NULL);
    GLuint *program = g_hash_table_lookup(programs->linked, key);
    if (!program) {
        program = g_new(GLuint, 1);
        *program =
            link_program(vertex, fragment, defines, programs->failure ? NULL : &programs->failure);
        g_hash_table_insert(programs->linked, g_steal_pointer(&key), program);
    }
    glUseProgram(*program);
    return *program;
}

gboolean studio_programs_check(const StudioPrograms *programs, GError **error)
{
    if (programs->failure)
        g_propagate_error(error, g_error_copy(programs->failure));
    return programs->failure == NULL;
}
