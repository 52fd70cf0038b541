#include "support/support.h"

#include <stdlib.h>

static char *scratch;

static void remove_scratch(void)
{
    g_auto(SupportRun) run = RUN("rm", "-rf", scratch);
}

void support_init(int *argc, char ***argv)
{
    /* Not GLib's own isolation, which would also hide the system's icons and schemas from GTK. */
    scratch = g_dir_make_tmp("scoria-test-XXXXXX", NULL);
    g_assert_cmpint(atexit(remove_scratch), ==, 0);
    g_setenv("XDG_CONFIG_HOME", scratch, TRUE);
    g_setenv("XDG_DATA_HOME", scratch, TRUE);
    static char *seeded[64];
    g_assert_cmpint(*argc, <, G_N_ELEMENTS(seeded) - 2);
    seeded[0] = (*argv)[0];
    seeded[1] = (char *)"--seed=R02S5c0a1a005c0a1a005c0a1a005c0a1a00";
    for (int i = 1; i < *argc; i++)
        seeded[i + 1] = (*argv)[i];
    *argc += 1;
    *argv = seeded;
    g_test_init(argc, argv, NULL);
}

int support_random(int from, int to_inclusive)
{
    return g_test_rand_int_range(from, to_inclusive + 1);
}

float support_random_float(float from, float to)
{
    return (float)g_test_rand_double_range(from, to);
}

const char *support_path(const char *name)
{
    g_autofree char *folder = g_build_filename(scratch, g_test_get_path(), NULL);
    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_intern_string(path);
}

const char *support_write(const char *name, const void *data, size_t size)
{
    const char *path = support_path(name);
    g_assert_true(g_file_set_contents(path, data, (gssize)size, NULL));
    return path;
}

const char *support_write_text(const char *name, const char *text)
{
    return support_write(name, text, strlen(text));
}

const char *support_write_png(const char *name, const StudioImage *image)
{
    g_autoptr(GBytes) png = studio_png_encode(image);
    return support_write(name, g_bytes_get_data(png, NULL), g_bytes_get_size(png));
}

void support_assert_says(GError **error, const char *fragment, const char *where)
{
    if (!*error || !strstr((*error)->message, fragment))
        g_error("%s: expected an error with \"%s\", got \"%s\"", where, fragment,
                *error ? (*error)->message : "no error");
    g_clear_error(error);
}
