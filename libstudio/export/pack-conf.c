#include "export/pack-conf-private.h"

#include "base/file.h"

#define CONF "texture_pack.conf"
#define NOTICE "The lava is fitted for the Goanna client, and looks different in stock Luanti."
#define QUOTES "\"\"\""

/* The file's bytes, in whatever encoding it has; NULL if there is none. */
static GString *read_text(const StudioBundle *bundle, const char *name)
{
    GBytes *file = g_tree_lookup(bundle->files, name);
    return file ? g_string_new_len(g_bytes_get_data(file, NULL), (gssize)g_bytes_get_size(file))
                : NULL;
}

static GString *conf_new(const char *given_title, const char *game, bool described)
{
    /* A line break would start another setting, and three quotes a text of many lines. */
    g_autofree char *title = g_strdup(given_title);
    g_autofree char *name = studio_file_make_stem(title);
    g_strcanon(name, G_CSET_a_2_z G_CSET_DIGITS, '_');
    g_strdelimit(g_strdelimit(title, "\r\n\x1b", ' '), "\"", '\'');
    GString *conf = g_string_new(NULL);
    g_string_printf(conf, "name = %s\ntitle = %s\n", name, title);
    if (!described)
        g_string_append(conf, "description = Exported from Scoria.\n");
    if (game)
        g_string_append_printf(conf, "supported_games = %s\n",
                               g_str_equal(game, "voxelibre") ? "mineclone2" : game);
    return conf;
}

/* Adds the notice to the last description, if there is one. Its value is the rest of the line, or
 * the lines up to one that holds only three quotes. */
static bool extend_description(GString *conf)
{
    g_autoptr(GRegex) regex =
        g_regex_new("^(?:" STUDIO_BYTE_ORDER_MARK ")?[ \t]*description[ \t]*=[ \t]*"
                    "(?:" QUOTES "[ \t]*\r?\n(?s:.*?)^()" QUOTES "|([^\r\n]+))",
                    G_REGEX_MULTILINE | G_REGEX_RAW, G_REGEX_MATCH_NEWLINE_LF, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int end = -1;
    bool in_lines = false;
    for (g_regex_match_full(regex, conf->str, (gssize)conf->len, 0, 0, &match, NULL);
         g_match_info_matches(match); g_match_info_next(match, NULL)) {
        in_lines = g_match_info_get_match_count(match) == 2;
        g_match_info_fetch_pos(match, in_lines ? 1 : 2, NULL, &end);
    }
    if (end >= 0)
        g_string_insert(conf, end, in_lines ? "\n" NOTICE "\n" : " — " NOTICE);
    return end >= 0;
}

/* A description in the conf hides description.txt, so it repeats that. */
static void add_description(GString *conf, GString *authors)
{
    if (conf->len > 0 && conf->str[conf->len - 1] != '\n')
        g_string_append_c(conf, '\n');
    if (!authors) {
        g_string_append(conf, "description = " NOTICE "\n");
        return;
    }
    g_string_replace(authors, QUOTES, "'''", 0);
    g_string_replace(authors, STUDIO_BYTE_ORDER_MARK, "", 1);
    g_string_append_printf(conf, "description = " QUOTES "\n%s\n\n" NOTICE "\n" QUOTES "\n",
                           g_strstrip(authors->str));
}

void studio_pack_put_conf(StudioBundle *bundle, const char *title, StudioPackTraits traits)
{
    g_autoptr(GString) authors = read_text(bundle, "description.txt");
    GString *conf = read_text(bundle, CONF);
    if (!conf)
        conf = conf_new(title, traits.game, authors || traits.fitted);
    if (traits.fitted && !strstr(conf->str, NOTICE) && !extend_description(conf))
        add_description(conf, authors);
    studio_bundle_add_text(bundle, CONF, conf);
}
