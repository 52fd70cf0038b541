/* Which game lies under a pack or a scene. Any thread may ask. */
#pragma once

#include "internal.h"

typedef enum {
    SCORIA_GAME_FOUND,    /* It follows the pack, the scene and the game profile. */
    SCORIA_GAME_CHOSEN,   /* It stays until something for another game is opened. */
    SCORIA_GAME_DECLINED, /* There is none until one is chosen. */
} ScoriaGameChoice;

/* Whether Scoria puts a game there without being asked. It is remembered between runs. */
bool scoria_games_get_automatic(void);
void scoria_games_set_automatic(bool automatic);

bool scoria_games_is_game(const char *folder);

/* The folder of a profile's game: an installed one, else the one remembered, else NULL. */
char *scoria_games_find(const char *profile);
void scoria_games_remember(const char *profile, const char *folder);

/* Whether there is a pack, or a scene with nodes that only a game has the art for. */
bool scoria_games_is_needed(const StudioSources *sources, const StudioScene *scene);

/* New sources of a pack, which may be NULL, over the game and the node file of others. */
StudioSources *scoria_games_sources_for(const char *pack, const StudioSources *others);

/* Opens the sources with the game that their pack, the scene and the material call for, or with
 * none if it is not to be found. The sources' own game stays if it is of the right profile. */
StudioLibrary *scoria_games_open_library(const StudioSources *sources, StudioLibrary *earlier,
                                         const StudioScene *scene, const StudioMaterial *material);
