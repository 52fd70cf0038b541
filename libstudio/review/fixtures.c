#include "review/fixtures.h"

#include "scene/nodes/block-catalog.h"
#include "scene/nodes/liquid.h"

#define AT studio_pos

void studio_fixture_fill(StudioScene *scene, const char *block, StudioPos min, StudioPos max)
{
    g_autofree char *node = g_strconcat("default:", block, NULL);
    StudioCell cell = {0};
    bool known = g_str_equal(block, "air");
    if (!known)
        cell.block = studio_catalog_add(&scene->palette, node, &known, NULL);
    g_assert(known);
    studio_world_fill(scene->world, (StudioBox){min, max}, cell);
}

static StudioScene *empty(StudioPos min, StudioPos max)
{
    return studio_scene_new((StudioBox){min, max}, NULL);
}

/* Chunks start at a scene's corner. */
StudioScene *studio_fixture_slab(bool split)
{
    StudioScene *scene = empty(split ? AT(0, 0, -16) : AT(12, 0, -8), AT(27, 4, 7));
    studio_fixture_fill(scene, "lava", AT(13, 0, -3), AT(19, 0, 3));
    return scene;
}

StudioScene *studio_fixture_bank(void)
{
    StudioScene *scene = empty(AT(-7, -1, -3), AT(7, 5, 4));
    studio_fixture_fill(scene, "stone", AT(-7, -1, -3), AT(7, 0, 4));
    studio_fixture_fill(scene, "stone", AT(-7, 1, -3), AT(7, 5, -3));
    studio_fixture_fill(scene, "lava", AT(-2, 0, -1), AT(2, 0, 1));
    return scene;
}

StudioScene *studio_fixture_portals(void)
{
    StudioScene *scene = empty(AT(-12, -6, -9), AT(9, 9, 14));
    studio_fixture_fill(scene, "obsidian", AT(-5, 0, 0), AT(-1, 5, 0));
    studio_fixture_fill(scene, "portal", AT(-4, 1, 0), AT(-2, 4, 0));
    for (int x = -8; x <= 2; x += 2)
        studio_fixture_fill(scene, "sand", AT(x, 0, -5), AT(x, 7, -5));
    studio_fixture_fill(scene, "stone", AT(0, 0, -2), AT(4, 0, 2));
    studio_fixture_fill(scene, "portal_end", AT(1, 0, -1), AT(3, 0, 1));
    studio_scene_add_camera(scene, "",
                            &(StudioCamera){{{8, 7.5f, 13}}, {{-0.8f, 1.6f, 0}}, .fov = 45});
    return scene;
}

StudioScene *studio_fixture_rooms(void)
{
    const int half = 14;
    StudioScene *scene =
        empty(AT(-STUDIO_ROOM_OFFSET - half, 0, -half), AT(STUDIO_ROOM_OFFSET + half, 8, half));
    for (int x = -STUDIO_ROOM_OFFSET; x <= STUDIO_ROOM_OFFSET; x += 2 * STUDIO_ROOM_OFFSET) {
        const StudioBox shell = {AT(x - half, 0, -half), AT(x + half, 8, half)};
        studio_fixture_fill(scene, "stone", shell.min, shell.max);
        studio_fixture_fill(scene, "air", studio_box_grow(shell, -1).min,
                            studio_box_grow(shell, -1).max);
        studio_fixture_fill(scene, "stone", AT(x - 2, 1, 10), AT(x + 2, 3, 10));
        studio_fixture_fill(scene, x < 0 ? "lava" : "torch", AT(x, 1, 0), AT(x, 1, 0));
        studio_scene_add_camera(
            scene, x < 0 ? "Lava" : "Torch",
            &(StudioCamera){{{(float)x, 6.5f, -13}}, {{(float)x, 0.5f, -2}}, .fov = 65});
    }
    studio_liquid_run(scene->world, &scene->palette, STUDIO_LIQUID_SETTLE_TICKS);
    return scene;
}

void studio_fixture_flood(StudioScene *scene, int top)
{
    const uint8_t id = studio_catalog_add(&scene->palette, "default:water", NULL, NULL);
    g_autoptr(StudioImage) clear = studio_image_new(1, 1);
    studio_artwork_unref(scene->palette.blocks[id].texture);
    scene->palette.blocks[id].texture = studio_artwork_new("clear.png", clear);
    StudioBox box = scene->world->bounds;
    box.max.y = top;
    STUDIO_BOX_FOR_EACH (pos, box)
        if (studio_world_get(scene->world, pos).block == STUDIO_AIR)
            studio_world_set(scene->world, pos, (StudioCell){.block = id});
}
