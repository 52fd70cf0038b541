#include "settings/input-guard.h"

#include "image/artwork.h"
#include "pack/pack-files-private.h"

static void guard_image_and_sidecar(StudioDoor *door, const char *path)
{
    g_autofree char *sidecar = g_strconcat(path, STUDIO_SIDECAR_SUFFIX, NULL);
    studio_door_guard_input(door, path);
    studio_door_guard_input(door, sidecar);
}

static void guard_images(StudioDoor *door, const StudioTree *tree)
{
    for (guint i = 0; i < tree->files->len; i++) {
        g_autofree char *path = g_build_filename(tree->path, tree->files->pdata[i], NULL);
        if (studio_pack_is_image(tree->files->pdata[i]))
            studio_door_guard_image(door, path);
    }
}

/* Any of them may be read while the work goes on, so all are inputs. Only a file that is there can
 * be one, which spares asking the system about thousands. */
static void guard_game(StudioDoor *door, const StudioPack *game)
{
    const StudioTree *tree = game->tree;
    studio_door_guard_input(door, tree->path);
    if (tree->is_zip || !g_file_test(studio_door_get_path(door), G_FILE_TEST_EXISTS))
        return;
    for (guint i = 0; i < game->files->len; i++) {
        const char *file = game->files->pdata[i];
        g_autofree char *path = g_build_filename(tree->path, game->root, file, NULL);
        if (studio_pack_is_searched(game, file))
            studio_door_guard_input(door, path);
    }
}

void studio_door_guard_library(StudioDoor *door, StudioLibrary *library)
{
    /* A named file could be any that the library read, such as a pack's listing. The files of a
     * folder are checked against the images, their timing and the zip. */
    if (studio_watch_has(library->watch, studio_door_get_path(door)))
        studio_door_guard_input(door, studio_door_get_path(door));
    studio_door_guard_input(door, library->sources->node_file);
    if (library->game)
        guard_game(door, library->game);
    const bool in_folder = library->pack && !library->pack->tree->is_zip;
    if (library->pack && !in_folder)
        studio_door_guard_input(door, library->pack->tree->path);
    if (in_folder && !studio_door_is_folder(door))
        guard_images(door, library->pack->tree);
    g_auto(GStrv) names = studio_library_list_read(library);
    for (char **name = names; *name; name++) {
        const StudioTexture *texture = studio_library_get(library, *name);
        if (texture->path && !texture->in_pack && !texture->in_game) {
            guard_image_and_sidecar(door, texture->path);
        } else if (texture->in_pack && in_folder) {
            g_autofree char *path = g_build_filename(library->pack->tree->path, library->pack->root,
                                                     texture->path, NULL);
            guard_image_and_sidecar(door, path);
        }
    }
}
