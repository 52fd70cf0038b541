#include "sandbox-access.h"

#include "../sandbox.h"
#include "base/error.h"
#include "config.h"

#include <glib/gi18n.h>

static void append_word(GString *line, const char *word)
{
    const bool plain =
        word[0] && !word[strspn(word, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "-_./=,:+")];
    g_autofree char *quoted = plain ? g_strdup(word) : g_shell_quote(word);
    g_string_append(line, quoted);
}

/* An unshared working folder is replaced by the home folder, so only the user's shell knows it. */
static void add_option(GPtrArray *options, const char *folder)
{
    GString *option = g_string_new(" --filesystem=");
    const bool absolute = g_path_is_absolute(folder);
    if (g_str_equal(folder, ".")) {
        g_string_append(option, "\"$PWD\"");
    } else {
        g_string_append(option, absolute ? "" : "\"$(realpath -m -- ");
        append_word(option, folder);
        g_string_append(option, absolute ? "" : ")\"");
    }
    if (g_ptr_array_find_with_equal_func(options, option->str, g_str_equal, NULL))
        g_string_free(option, TRUE);
    else
        g_ptr_array_add(options, g_string_free(option, FALSE));
}

static void share(GPtrArray *options, const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    if (!g_path_is_absolute(path))
        add_option(options, ".");
    if (g_path_is_absolute(path) || strstr(path, ".."))
        add_option(options, folder);
}

bool scoria_check_sandbox_access(const ScoriaCall *call, const char *const *paths, size_t count,
                                 GError **error)
{
    g_autoptr(GPtrArray) options = g_ptr_array_new_with_free_func(g_free);
    const char *hidden = NULL;
    const size_t operands = g_strv_length(call->words) - 1;
    for (size_t i = 0; i < count + operands; i++) {
        const char *path = i < count ? paths[i] : call->words[1 + i - count];
        if (path)
            share(options, path);
        if (path && !hidden && scoria_sandbox_hides(path))
            hidden = path;
    }
    if (!hidden)
        return true;

    g_autoptr(GString) line = g_string_new("flatpak run");
    for (guint i = 0; i < options->len; i++)
        g_string_append(line, options->pdata[i]);
    g_string_append(line, " --command=scoria-cli " APP_ID);
    for (char *const *word = call->typed; *word; word++)
        append_word(g_string_append_c(line, ' '), *word);
    return studio_fail(error, STUDIO_ERROR_FILE,
                       _("The sandbox gives no access to %s. Run this instead:\n%s"), hidden,
                       line->str);
}
