#include "support/support.h"

StudioScene *support_scene(StudioPos min, StudioPos max)
{
    return studio_scene_new((StudioBox){min, max}, NULL);
}

void support_fill(StudioScene *scene, const char *name, StudioPos min, StudioPos max)
{
    g_autofree char *node = g_strconcat("default:", name, NULL);
    StudioCell cell = {0};
    if (!g_str_equal(name, "air")) {
        bool known = false;
        cell.block = studio_catalog_add(&scene->palette, node, &known, NULL);
        g_assert_true(known);
    }
    studio_world_fill(scene->world, (StudioBox){min, max}, cell);
}

void support_put(StudioScene *scene, const char *name, StudioPos pos)
{
    support_fill(scene, name, pos, pos);
}

void support_settle(StudioScene *scene)
{
    g_assert_true(studio_liquid_run(scene->world, &scene->palette, 1000).at_rest);
}

StudioScene *support_spread(int x)
{
    StudioScene *scene = support_scene(POS(x - 14, 0, -14), POS(x + 14, 8, 14));
    support_fill(scene, "stone", POS(x - 14, 0, -14), POS(x + 14, 0, 14));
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
            support_fill(scene, "stone", POS(x, 0, z),
                         POS(x, support_random(0, 1) * support_random(0, 4), z));
    for (int i = 0; i < 4; i++) {
        const int x = support_random(0, width - 1);
        const int y = support_random(2, 6);
        support_put(scene, i < 3 ? "lava" : "water", POS(x, y, -support_random(0, depth - 1)));
    }
    return scene;
}

StudioScene *support_portal_study(void)
{
    StudioScene *scene = support_scene(POS(-12, -6, -9), POS(9, 9, 14));
    support_fill(scene, "obsidian", POS(-5, 0, 0), POS(-1, 5, 0));
    support_fill(scene, "portal", POS(-4, 1, 0), POS(-2, 4, 0));
    for (int x = -8; x <= 2; x += 2)
        support_fill(scene, "sand", POS(x, 0, -5), POS(x, 7, -5));
    support_fill(scene, "stone", POS(0, 0, -2), POS(4, 0, 2));
    support_fill(scene, "portal_end", POS(1, 0, -1), POS(3, 0, 1));
    studio_scene_add_camera(scene, "",
                            &(StudioCamera){{{8, 7.5f, 13}}, {{-0.8f, 1.6f, 0}}, .fov = 45});
    return scene;
}
