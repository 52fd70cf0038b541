#include "model/read-ahead.h"

#include "mesh/nodes/node-set.h"

/* Making a set of nodes reads their models. */
static void read_nodes(const StudioPalette *palette, const StudioMaterial *material)
{
    studio_palette_read_tiles(palette, material);
    studio_node_set_unref(studio_node_set_new(palette, material, false));
}

void scoria_read_ahead(StudioLibrary *library, const StudioScene *scene,
                       const StudioMaterial *material)
{
    studio_library_read(library, studio_known_textures());
    studio_scene_read_textures(scene, library);
    g_autoptr(StudioMaterial) coming = studio_material_copy(material);
    studio_material_use_library(coming, library);
    studio_scene_suggest_game(scene, coming);
    StudioScene *applied = studio_scene_copy(scene);
    if (scene->profile_effect != STUDIO_PROFILE_REFLOWS)
        studio_scene_apply_game(applied, coming);
    read_nodes(&applied->palette, coming);
    studio_scene_free(applied);

    /* The palette shows the built-in blocks, and the presets are made of them. */
    g_autofree StudioPalette *builtins = g_new0(StudioPalette, 1);
    for (size_t i = 0; studio_catalog_name(i); i++)
        studio_catalog_add(builtins, studio_catalog_name(i), NULL, NULL);
    (library->game ? read_nodes : studio_palette_read_tiles)(builtins, coming);
    studio_palette_clear(builtins);
}
