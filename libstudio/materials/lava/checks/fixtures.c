#include "materials/lava/checks/fixtures.h"

#include "scene/nodes/liquid.h"

#define AT studio_pos

/* Chunks start at a scene's corner. */
StudioScene *studio_fixture_slab(bool split)
{
    StudioScene *scene = studio_fixture_new(split ? AT(0, 0, -16) : AT(12, 0, -8), AT(27, 4, 7));
    studio_fixture_fill(scene, "lava", AT(13, 0, -3), AT(19, 0, 3));
    return scene;
}

StudioScene *studio_fixture_bank(void)
{
    StudioScene *scene = studio_fixture_new(AT(-7, -1, -3), AT(7, 5, 4));
    studio_fixture_fill(scene, "stone", AT(-7, -1, -3), AT(7, 0, 4));
    studio_fixture_fill(scene, "stone", AT(-7, 1, -3), AT(7, 5, -3));
    studio_fixture_fill(scene, "lava", AT(-2, 0, -1), AT(2, 0, 1));
    return scene;
}

StudioScene *studio_fixture_rooms(void)
{
    const int half = 14;
    StudioScene *scene = studio_fixture_new(AT(-STUDIO_ROOM_OFFSET - half, 0, -half),
                                            AT(STUDIO_ROOM_OFFSET + half, 8, half));
    for (int x = -STUDIO_ROOM_OFFSET; x <= STUDIO_ROOM_OFFSET; x += 2 * STUDIO_ROOM_OFFSET) {
        const StudioBox shell = {AT(x - half, 0, -half), AT(x + half, 8, half)};
        studio_fixture_fill(scene, "stone", shell.min, shell.max);
        studio_fixture_fill(scene, "air", studio_box_grow(shell, -1).min,
                            studio_box_grow(shell, -1).max);
        studio_fixture_fill(scene, "stone", AT(x - 2, 1, 10), AT(x + 2, 3, 10));
        studio_fixture_fill(scene, x < 0 ? "lava" : "torch", AT(x, 1, 0), AT(x, 1, 0));
        studio_scene_add_camera(scene, x < 0 ? "Lava" : "Torch",
                                &(StudioCamera){.eye = {{(float)x, 6.5f, -13}},
                                                .target = {{(float)x, 0.5f, -2}},
                                                .fov = 65});
    }
    studio_liquid_run(scene->world, &scene->palette, STUDIO_LIQUID_SETTLE_TICKS);
    return scene;
}
