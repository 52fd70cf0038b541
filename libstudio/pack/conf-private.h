/* Luanti's .conf files, and the ids by which it knows games. */
#pragma once

#include <glib.h>

/* The value on a "key = value" line, for g_free(); or NULL. The text must be valid UTF-8. */
char *studio_conf_find_value(const char *conf, const char *key);

/* The same for the title, or else the name, as older files have it. */
char *studio_conf_find_title(const char *conf);

/* The profile of the game that has this id, which is the name of its folder; or NULL. */
const char *studio_conf_profile_of_game(const char *id);
