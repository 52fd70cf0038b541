#include "model/games.h"

#include "model/preferences.h"

static const char automatic_preference[] = "find-games";

bool scoria_games_get_automatic(void)
{
    g_autofree char *value = scoria_preference_get(automatic_preference);
    return g_strcmp0(value, "false") != 0;
}

void scoria_games_set_automatic(bool automatic)
{
    scoria_preference_set(automatic_preference, automatic ? "true" : "false");
}

bool scoria_games_is_game(const char *folder)
{
    g_autofree char *conf = g_build_filename(folder, "game.conf", NULL);
    return g_file_test(conf, G_FILE_TEST_IS_REGULAR);
}

static char *preference_for(const char *profile)
{
    return g_strconcat("game-", profile, NULL);
}

char *scoria_games_find(const char *profile)
{
    g_autoptr(GPtrArray) games = studio_list_installed_games();
    for (guint i = 0; i < games->len; i++) {
        const StudioInstalledGame *game = games->pdata[i];
        if (g_strcmp0(game->profile, profile) == 0)
            return g_strdup(game->path);
    }
    g_autofree char *key = preference_for(profile);
    g_autofree char *uri = scoria_preference_get(key);
    g_autofree char *folder = uri ? g_filename_from_uri(uri, NULL, NULL) : NULL;
    return folder && scoria_games_is_game(folder) ? g_steal_pointer(&folder) : NULL;
}

void scoria_games_remember(const char *profile, const char *folder)
{
    g_autofree char *key = preference_for(profile);
    g_autoptr(GFile) file = g_file_new_for_path(folder);
    g_autofree char *uri = g_file_get_uri(file);
    scoria_preference_set(key, uri);
}

/* A scene file that has art for all its blocks must open as it was saved. */
bool scoria_games_is_needed(const StudioSources *sources, const StudioScene *scene)
{
    static const StudioMaterial plain;
    bool needed = sources->pack || scene->profile_effect == STUDIO_PROFILE_SETS_RANGE;
    for (int id = 1; id <= STUDIO_MAX_BLOCK_ID && !needed; id++) {
        const StudioBlock *block = &scene->palette.blocks[id];
        needed = block->name && block->follows_node && !studio_block_artwork(block, &plain) &&
                 studio_block_node(block, &plain);
    }
    return needed;
}

StudioSources *scoria_games_sources_for(const char *pack, const StudioSources *others)
{
    StudioSources *sources = studio_sources_new(pack, NULL);
    studio_sources_set_game_folder(sources, others->game_folder);
    studio_sources_set_node_file(sources, others->node_file);
    return sources;
}

/* `bare` has no game. The game that was there wins a tie, unless another pack has been opened. */
static const char *find_profile(StudioLibrary *bare, const StudioScene *scene,
                                const StudioMaterial *material)
{
    const StudioLibrary *earlier = studio_material_get_library(material);
    g_autoptr(StudioMaterial) trial = studio_material_copy(material);
    studio_material_use_library(trial, bare);
    if (earlier->game && !earlier->sources->game &&
        g_strcmp0(earlier->sources->pack, bare->sources->pack) == 0)
        trial->tuning.suggested_game = material->tuning.suggested_game;
    studio_scene_suggest_game(scene, trial);
    return studio_game_profile.choices[studio_tuning_get_game(&trial->tuning)].name;
}

static bool is_game_of(const StudioPack *pack, const char *profile)
{
    return pack && pack->kind == STUDIO_PACK_GAME && g_str_equal(pack->game, profile);
}

StudioLibrary *scoria_games_open_library(const StudioSources *sources, StudioLibrary *earlier,
                                         const StudioScene *scene, const StudioMaterial *material)
{
    g_autoptr(StudioSources) layered = studio_sources_copy(sources);
    studio_sources_set_game_folder(layered, NULL);
    g_autoptr(StudioLibrary) bare = studio_library_open(layered, earlier);
    g_autoptr(StudioScene) with_nodes = studio_scene_copy(scene);
    studio_scene_apply_game(with_nodes, material);
    if (!scoria_games_is_needed(sources, with_nodes))
        return g_steal_pointer(&bare);
    const char *profile = find_profile(bare, with_nodes, material);
    if (is_game_of(bare->pack, profile))
        return g_steal_pointer(&bare);
    if (sources->game_folder && is_game_of(earlier->game, profile))
        return studio_library_open(sources, earlier);
    g_autofree char *folder = scoria_games_get_automatic() ? scoria_games_find(profile) : NULL;
    studio_sources_set_game_folder(layered, folder);
    return folder ? studio_library_open(layered, bare) : g_steal_pointer(&bare);
}
