#include <studio/scene.h>

#include "base/error.h"
#include "base/file.h"
#include "config.h"
#include "scene/io/contents.h"

#include <glib/gi18n-lib.h>

/* Programs outside the library see only these two members. */
G_STATIC_ASSERT(offsetof(StudioScene, palette) == 0 &&
                offsetof(StudioScene, world) == sizeof(StudioPalette));

StudioScene *studio_scene_load(const char *path, StudioMaterial **material, GError **error)
{
    g_autoptr(StudioContents) contents = studio_contents_load(path, error);
    if (!contents)
        return NULL;
    if (!contents->scene) {
        studio_error_set(error, STUDIO_ERROR_INVALID, _("This is not a scene or a schematic"));
        studio_file_blame(path, error);
    } else if (material) {
        *material = g_steal_pointer(&contents->material);
    }
    return g_steal_pointer(&contents->scene);
}

StudioBox studio_world_get_bounds(const StudioWorld *world)
{
    return world->bounds;
}

/* The brackets keep the macro of the same name out of it. */
StudioCell(studio_world_get)(const StudioWorld *world, StudioPos pos)
{
    return studio_world_get(world, pos);
}
