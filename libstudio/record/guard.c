#include "record/guard.h"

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

void studio_door_guard_kit(StudioDoor *door, const StudioKit *kit)
{
    /* A named file could be any that the kit read, such as a pack's listing. The files of a
     * folder are checked against the images, their timing and the zip. */
    if (studio_kit_holds(kit, studio_door_get_path(door)))
        studio_door_guard_input(door, studio_door_get_path(door));
    const bool in_folder = kit->pack && !kit->pack->tree->is_zip;
    if (kit->pack && !in_folder)
        studio_door_guard_input(door, kit->pack->tree->path);
    if (in_folder && !studio_door_is_folder(door))
        guard_images(door, kit->pack->tree);
    for (const StudioKitSlot *slot = kit->slots; slot < kit->slots + STUDIO_SLOT_COUNT; slot++) {
        if (slot->path && !slot->in_pack) {
            guard_image_and_sidecar(door, slot->path);
        } else if (slot->path && in_folder) {
            g_autofree char *path =
                g_build_filename(kit->pack->tree->path, kit->pack->root, slot->path, NULL);
            guard_image_and_sidecar(door, path);
        }
    }
}
