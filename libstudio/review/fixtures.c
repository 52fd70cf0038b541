#include "review/fixtures.h"

#include "scene/nodes/block-catalog.h"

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

StudioScene *studio_fixture_new(StudioPos min, StudioPos max)
{
    return studio_scene_new((StudioBox){min, max}, NULL);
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
