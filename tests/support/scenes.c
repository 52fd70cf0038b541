#include "support/support.h"

StudioScene *support_scene(StudioPos min, StudioPos max)
{
    return studio_scene_new((StudioBox){min, max}, NULL);
}

void support_put(StudioScene *scene, const char *name, StudioPos pos)
{
    studio_fixture_fill(scene, name, pos, pos);
}

void support_settle(StudioScene *scene)
{
    g_assert_true(studio_liquid_run(scene->world, &scene->palette, 1000).at_rest);
}

StudioScene *support_spread(int x)
{
    StudioScene *scene = support_scene(POS(x - 14, 0, -14), POS(x + 14, 8, 14));
    studio_fixture_fill(scene, "stone", POS(x - 14, 0, -14), POS(x + 14, 0, 14));
    support_put(scene, "lava", POS(x, 1, 0));
    support_settle(scene);
    return scene;
}

StudioScene *support_random_scene(void)
{
    const int width = support_random(6, 20);
    const int depth = support_random(6, 20);
    StudioScene *scene = studio_scene_new(studio_box_of_schematic(width, 8, depth), NULL);
    for (int x = 0; x < width; x++)
        for (int z = 0; z > -depth; z--)
            studio_fixture_fill(scene, "stone", POS(x, 0, z),
                                POS(x, support_random(0, 1) * support_random(0, 4), z));
    for (int i = 0; i < 4; i++) {
        const int x = support_random(0, width - 1);
        const int y = support_random(2, 6);
        support_put(scene, i < 3 ? "lava" : "water", POS(x, y, -support_random(0, depth - 1)));
    }
    return scene;
}
