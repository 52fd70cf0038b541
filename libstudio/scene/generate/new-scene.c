#include "scene/generate/new-scene.h"

#include "base/error.h"
#include "config.h"
#include "scene/generate/cave-private.h"
#include "scene/nodes/block-catalog.h"

#include <glib/gi18n-lib.h>
#include <studio/generator.h>

enum {
    FLAT_DEPTH = 5
};

static void lay_flat_ground(StudioScene *scene)
{
    StudioBox layers = scene->world->bounds;
    layers.max.y = 0;
    studio_world_fill(
        scene->world, layers,
        (StudioCell){.block = studio_catalog_provide(&scene->palette, "default:stone", NULL)});
    layers.max.y = layers.min.y;
    if (layers.min.y < 0)
        studio_world_fill(
            scene->world, layers,
            (StudioCell){.block = studio_catalog_provide(&scene->palette, "scoria:bedrock", NULL)});
}

StudioScene *studio_scene_new_on(StudioGround ground, StudioPos size, StudioProgress *progress,
                                 GError **error)
{
    const StudioBox cave = studio_box_grow(studio_cave_bounds(), 1);
    const StudioPos least = studio_box_size(cave);
    if (ground == STUDIO_GROUND_CAVE &&
        (size.x < least.x || size.y < least.y || size.z < least.z)) {
        studio_error_set(error, STUDIO_ERROR_INVALID, _("A cave needs at least %d×%d×%d nodes"),
                         least.x, least.y, least.z);
        return NULL;
    }
    const bool generated = ground >= STUDIO_GROUND_ROCK;
    const StudioPos min = {{-size.x / 2,
                            generated ? cave.max.y + 1 - size.y : -MIN(FLAT_DEPTH - 1, size.y / 2),
                            -size.z / 2}};
    g_autoptr(StudioScene) scene = studio_scene_new(
        (StudioBox){min, studio_pos_add(min, studio_pos(size.x - 1, size.y - 1, size.z - 1))},
        error);
    if (!scene)
        return NULL;
    scene->look = ground == STUDIO_GROUND_CAVE ? STUDIO_LOOK_NIGHT : STUDIO_LOOK_DAY;
    if (ground == STUDIO_GROUND_FLAT)
        lay_flat_ground(scene);
    if (!generated) {
        studio_scene_add_camera(scene, STUDIO_MAIN_CAMERA,
                                &(StudioCamera){.eye = {{5, 13, 18}}, .fov = 50});
        return g_steal_pointer(&scene);
    }
    const StudioGeology geology =
        studio_geology_default(&scene->palette, ground == STUDIO_GROUND_CAVE);
    return studio_scene_generate(scene, &geology, progress, error) ? g_steal_pointer(&scene) : NULL;
}
