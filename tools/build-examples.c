/* Builds the example scenes and writes them as scene files. Usage: build-examples FOLDER */
#include "internal.h"

#include <stdlib.h>

#define AT studio_pos

static void lay(StudioScene *scene, StudioEditKind kind, const char *name, StudioPos from,
                StudioPos to)
{
    const StudioEdit edit = {kind,
                             STUDIO_BRUSH_BOX,
                             1,
                             name ? studio_catalog_provide(&scene->palette, name, NULL)
                                  : STUDIO_AIR,
                             from,
                             to,
                             STUDIO_SIDE_TOP};
    studio_edit_apply(scene, &edit, &(StudioBox){0}, NULL, NULL);
}

static void place(StudioScene *scene, const char *name, StudioPos from, StudioPos to)
{
    lay(scene, STUDIO_EDIT_PLACE, name, from, to);
}

static void erase(StudioScene *scene, StudioPos from, StudioPos to)
{
    lay(scene, STUDIO_EDIT_ERASE, NULL, from, to);
}

/* A slab of rock whose top is at y = 0. */
static StudioScene *ground(const char *top, StudioLook look, vec3s eye, vec3s target)
{
    StudioScene *scene = studio_scene_new((StudioBox){{{-15, -6, -11}}, {{15, 25, 11}}}, NULL);
    place(scene, "scoria:bedrock", AT(-15, -6, -11), AT(15, -6, 11));
    place(scene, "scoria:basalt", AT(-15, -5, -11), AT(15, -3, 11));
    place(scene, "default:stone", AT(-15, -2, -11), AT(15, -1, 11));
    place(scene, top, AT(-15, 0, -11), AT(15, 0, 11));
    studio_scene_add_camera(scene, STUDIO_MAIN_CAMERA, &(StudioCamera){eye, target, .fov = 48});
    scene->look = look;
    return scene;
}

static StudioScene *bridge(void)
{
    StudioScene *scene =
        ground("scoria:tuff", STUDIO_LOOK_NIGHT, studio_vec3(5, 8, 19), studio_vec3(0, 0, 0));
    for (int z = -11; z <= 11; z++) {
        const int bend = (int)lroundf(1.4f * sinf(0.35f * (float)z));
        erase(scene, AT(bend - 6, -1, z), AT(bend + 6, 0, z));
        erase(scene, AT(bend - 4, -4, z), AT(bend + 4, -2, z));
        place(scene, "default:water", AT(bend - 4, -4, z), AT(bend + 4, -3, z));
    }
    place(scene, "default:wood", AT(-9, 1, -1), AT(9, 1, 1));
    for (int z = -2; z <= 2; z += 4) {
        place(scene, "default:wood", AT(-9, 3, z), AT(9, 3, z));
        for (int x = -9; x <= 9; x += 3)
            place(scene, "default:wood", AT(x, 1, z), AT(x, 2, z));
    }
    lay(scene, STUDIO_EDIT_IGNITE, "fire:basic_flame", AT(-9, 1, 2), AT(-9, 3, 2));
    return scene;
}

static StudioScene *oil_on_water(void)
{
    StudioScene *scene =
        ground("scoria:tuff", STUDIO_LOOK_DAY, studio_vec3(8, 9, 19), studio_vec3(0, 4, 0));
    place(scene, "default:glass", AT(-6, 1, -4), AT(6, 7, 4));
    erase(scene, AT(-5, 1, -3), AT(5, 7, 3));
    lay(scene, STUDIO_EDIT_POUR, "scoria:oil", AT(-5, 1, -3), AT(5, 2, 3));
    lay(scene, STUDIO_EDIT_POUR, "default:water", AT(-3, 8, -1), AT(3, 18, 1));
    return scene;
}

static StudioScene *cooling_pour(void)
{
    StudioScene *scene =
        ground("scoria:tuff", STUDIO_LOOK_DAY, studio_vec3(8, 13, 24), studio_vec3(-1, 4, 0));
    for (int step = 0; step < 5; step++)
        place(scene, "scoria:scoria", AT(-11, 1 + step, -8 + step),
              AT(1 - 2 * step, 1 + step, 5 - step));
    erase(scene, AT(6, -1, -4), AT(12, 0, 6));
    place(scene, "default:water", AT(6, -1, -4), AT(12, 0, 6));
    lay(scene, STUDIO_EDIT_POUR, "default:lava", AT(-7, 7, -2), AT(-5, 20, 1));
    return scene;
}

static StudioScene *arch(void)
{
    StudioScene *scene =
        ground("scoria:tuff", STUDIO_LOOK_DAY, studio_vec3(7, 8, 25), studio_vec3(0, 5, 0));
    const StudioBox span = {{{-11, 1, -1}}, {{11, 13, 1}}};
    STUDIO_BOX_FOR_EACH (pos, span) {
        const float radius = hypotf((float)pos.x, (float)MAX(pos.y - 3, 0));
        if (radius > 7.5f && radius < 10.4f)
            place(scene, "default:stonebrick", pos, pos);
    }
    place(scene, "default:sand", AT(-2, 14, -1), AT(2, 15, 1));
    for (int side = -1; side <= 1; side += 2)
        studio_carve(scene, AT(side * 8, 7, 0), 2.3f);
    return scene;
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        StudioScene *(*build)(void);
    } examples[] = {{"two-rooms", studio_fixture_rooms},
                    {"burning-bridge", bridge},
                    {"oil-on-water", oil_on_water},
                    {"cooling-pour", cooling_pour},
                    {"collapsing-arch", arch}};
    g_return_val_if_fail(argc == 2, EXIT_FAILURE);
    for (size_t i = 0; i < G_N_ELEMENTS(examples); i++) {
        g_autoptr(StudioScene) scene = examples[i].build();
        g_autofree char *path =
            g_strconcat(argv[1], "/", examples[i].name, STUDIO_SCENE_SUFFIX, NULL);
        g_autoptr(GError) error = NULL;
        if (!studio_scene_save(scene, NULL, path, &error)) {
            g_printerr("%s\n", error->message);
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
