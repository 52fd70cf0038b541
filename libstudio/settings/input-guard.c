#include "settings/input-guard.h"

#include "image/artwork.h"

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

void studio_door_guard_library(StudioDoor *door, StudioLibrary *library)
{
    /* A named file could be any that the library read, such as a pack's listing. The files of a
     * folder are checked against the images, their timing and the zip. */
    if (studio_watch_has(library->watch, studio_door_get_path(door)))
        studio_door_guard_input(door, studio_door_get_path(door));
    const bool in_folder = library->pack && !library->pack->tree->is_zip;
    if (library->pack && !in_folder)
        studio_door_guard_input(door, library->pack->tree->path);
    if (in_folder && !studio_door_is_folder(door))
        guard_images(door, library->pack->tree);
    g_auto(GStrv) names = studio_library_list_read(library);
    for (char **name = names; *name; name++) {
        const StudioTexture *texture = studio_library_get(library, *name);
        if (texture->path && !texture->in_pack) {
            guard_image_and_sidecar(door, texture->path);
        } else if (texture->path && in_folder) {
            g_autofree char *path = g_build_filename(library->pack->tree->path, library->pack->root,
                                                     texture->path, NULL);
            guard_image_and_sidecar(door, path);
        }
    }
}
