#include "pack/problems.h"

#include "config.h"

#include <glib/gi18n-lib.h>
#include <pthread.h>

enum {
    MOST_NAMES_GIVEN = 3
};

struct StudioProblems {
    pthread_mutex_t lock;
    GHashTable *texts[STUDIO_PROBLEM_KINDS];
};

StudioProblems *studio_problems_new(void)
{
    StudioProblems *problems = g_new(StudioProblems, 1);
    pthread_mutex_init(&problems->lock, NULL);
    for (int kind = 0; kind < STUDIO_PROBLEM_KINDS; kind++)
        problems->texts[kind] = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return problems;
}

void studio_problems_free(StudioProblems *problems)
{
    for (int kind = 0; kind < STUDIO_PROBLEM_KINDS; kind++)
        g_hash_table_unref(problems->texts[kind]);
    pthread_mutex_destroy(&problems->lock);
    g_free(problems);
}

void studio_problems_note(StudioProblems *problems, StudioProblemKind kind, const char *text)
{
    pthread_mutex_lock(&problems->lock);
    if (!g_hash_table_contains(problems->texts[kind], text))
        g_hash_table_add(problems->texts[kind], g_strdup(text));
    pthread_mutex_unlock(&problems->lock);
}

GStrv studio_problems_list(StudioProblems *problems, StudioProblemKind kind)
{
    g_autoptr(GStrvBuilder) list = g_strv_builder_new();
    pthread_mutex_lock(&problems->lock);
    g_autoptr(GList) texts =
        g_list_sort(g_hash_table_get_keys(problems->texts[kind]), (GCompareFunc)strcmp);
    for (const GList *text = texts; text; text = text->next)
        g_strv_builder_add(list, text->data);
    pthread_mutex_unlock(&problems->lock);
    return g_strv_builder_end(list);
}

char *studio_problems_describe_missing(const char *const *names)
{
    const guint count = g_strv_length((char **)names);
    g_autoptr(GString) first = g_string_new(names[0]);
    for (guint i = 1; i < MIN(count, MOST_NAMES_GIVEN + 1); i++)
        g_string_append_printf(first, ", %s", i < MOST_NAMES_GIVEN ? names[i] : "…");
    g_autofree char *valid = g_utf8_make_valid(first->str, -1);
    return g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "%u image or model is missing, and has a grey stand-in (%s).",
                    "%u images or models are missing, and have grey stand-ins (%s).", count),
        count, valid);
}
