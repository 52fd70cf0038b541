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

StudioScene *support_lake(int side)
{
    const int bank = 8;
    const StudioPos min = POS(-side / 2 - bank, 0, 1 - side - bank);
    const StudioPos max = POS(side / 2 + bank - 1, 5, bank);
    StudioScene *scene = support_scene(min, max);
    studio_fixture_fill(scene, "stone", min, POS(max.x, 1, max.z));
    studio_fixture_fill(scene, "lava", POS(-side / 2, 1, 1 - side), POS(side / 2 - 1, 1, 0));
    studio_scene_add_camera(scene, "main",
                            &(StudioCamera){{{-0.5f, 15, 8}}, {{-0.5f, 1.5f, -13}}, .fov = 50});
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

void support_edit(StudioScene *scene, StudioEditKind kind, const char *name, StudioPos from,
                  StudioPos to)
{
    const StudioEdit edit = {
        kind, STUDIO_BRUSH_BOX, 1, studio_catalog_provide(&scene->palette, name, NULL), from, to};
    g_assert_true(studio_edit_apply(scene, &edit, &(StudioBox){0}, NULL, NULL));
}

StudioPos support_random_pos(StudioBox box)
{
    for (int axis = 0; axis < 3; axis++)
        box.min.raw[axis] = support_random(box.min.raw[axis], box.max.raw[axis]);
    return box.min;
}

void support_edit_at_random(StudioScene *scene)
{
    static const char *const names[] = {
        "default:stone", "default:wood",       "default:glass",    "default:torch",
        "default:lava",  "default:lava",       "default:water",    "default:sand",
        "scoria:gas",    "mcl_portals:portal", "fire:basic_flame", "mcl_portals:portal_end"};
    StudioBox low = scene->world->bounds;
    low.max.y = MIN(low.max.y, low.min.y + 7);
    StudioEdit edit = {.kind = support_random(0, 1) * support_random(0, STUDIO_EDIT_COPY)};
    edit.brush = support_random(0, STUDIO_BRUSH_LINE);
    edit.size = support_random(1, 2);
    edit.block = edit.frame = studio_catalog_provide(
        &scene->palette, names[support_random(0, G_N_ELEMENTS(names) - 1)], NULL);
    edit.from = support_random_pos(low);
    edit.to = support_random_pos(studio_box_around(edit.from, 4));
    edit.side = support_random(0, STUDIO_SIDE_BOTTOM);
    if (edit.kind >= STUDIO_EDIT_MOVE)
        edit.offset = support_random_pos(studio_box_around(POS(0, 0, 0), 3));
    studio_edit_apply(scene, &edit, &(StudioBox){0}, NULL, NULL);
}

int support_count(const StudioScene *scene, const char *name)
{
    const uint8_t id = studio_palette_find(&scene->palette, name);
    int count = 0;
    STUDIO_BOX_FOR_EACH (pos, scene->world->bounds)
        count += id && studio_world_get(scene->world, pos).block == id;
    return count;
}
