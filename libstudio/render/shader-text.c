#include "render/shader-text.h"

#include "base/file.h"

GString *studio_shader_text(const char *name)
{
    static const char directive[] = "#include \"";
    g_autofree char *path = g_strconcat("shaders/", name, NULL);
    g_autoptr(GBytes) file = studio_file_builtin(path);
    GString *text = g_string_new_len(g_bytes_get_data(file, NULL), (gssize)g_bytes_get_size(file));
    for (const char *line; (line = strstr(text->str, directive));) {
        const char *name_start = line + strlen(directive);
        g_autofree char *included_name = g_strndup(name_start, strcspn(name_start, "\""));
        g_autoptr(GString) included = studio_shader_text(included_name);
        const gssize at = line - text->str;
        g_string_erase(text, at, (gssize)strcspn(line, "\n"));
        g_string_insert(text, at, included->str);
    }
    return text;
}
