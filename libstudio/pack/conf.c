#include "pack/conf-private.h"

char *studio_conf_find_value(const char *conf, const char *key)
{
    g_autofree char *pattern =
        g_strdup_printf("(*ANYCRLF)^[ \t]*%s[ \t]*=[ \t]*([^\r\n]*[^\\s])", key);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(regex, conf, 0, &match) ? g_match_info_fetch(match, 1) : NULL;
}

char *studio_conf_find_title(const char *conf)
{
    char *title = studio_conf_find_value(conf, "title");
    return title ? title : studio_conf_find_value(conf, "name");
}

const char *studio_conf_profile_of_game(const char *id)
{
    static const char *const ids[][2] = {
        {"minetest_game", "minetest_game"}, {"minetest", "minetest_game"},
        {"mineclonia", "mineclonia"},       {"mineclone2", "voxelibre"},
        {"voxelibre", "voxelibre"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(ids); i++)
        if (g_ascii_strcasecmp(id, ids[i][0]) == 0)
            return ids[i][1];
    return NULL;
}
