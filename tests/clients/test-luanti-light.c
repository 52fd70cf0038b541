/* Luanti's light in the cells, against a slow flood that follows the rules word for word. */
#include "clients/luanti/light-field.h"
#include "support/support.h"

enum {
    AIR,
    STONE,
    WATER,
    GLASS,
    TORCH,
    GLOWING_CUBE,
    KINDS,
    WIDE_MARGIN = 15,
};

static const StudioLightTraits traits = {
    .of = {
        [AIR] = {STUDIO_TRAIT_OPEN | STUDIO_TRAIT_PASSES_SUN},
        [STONE] = {STUDIO_TRAIT_SOLID},
        [WATER] = {STUDIO_TRAIT_OPEN},
        [GLASS] = {STUDIO_TRAIT_OPEN | STUDIO_TRAIT_PASSES_SUN},
        [TORCH] = {STUDIO_TRAIT_OPEN | STUDIO_TRAIT_PASSES_SUN | 12},
        [GLOWING_CUBE] = {STUDIO_TRAIT_SOLID | 14},
    }};

static void fill(StudioWorld *world, StudioBox box, int block)
{
    STUDIO_BOX_FOR_EACH (pos, box)
        studio_world_set(world, pos, (StudioCell){.block = (uint8_t)block});
}

/* Lights are small and roofs are wide, so that there are dark places for light to travel in. */
static StudioBox edit_at_random(StudioWorld *world)
{
    const int block = support_random(0, KINDS - 1);
    const StudioPos from = support_random_pos(world->bounds);
    const int reach = block >= TORCH ? 0 : support_random(0, 1) * 12;
    StudioBox box = studio_box_between(from, support_random_pos(studio_box_around(from, reach)));
    box.max.y = block == AIR ? box.max.y : box.min.y;
    studio_box_clip(&box, world->bounds);
    fill(world, box, block);
    return box;
}

static StudioWorld *random_world(StudioBox bounds)
{
    StudioWorld *world = studio_world_new(bounds, NULL);
    StudioBox rock = bounds;
    rock.max.y -= 3;
    fill(world, rock, STONE);
    fill(world, studio_box_grow(rock, -1), AIR);
    for (int i = 0; i < 40; i++)
        edit_at_random(world);
    return world;
}

static int traits_at(const StudioWorld *world, StudioPos pos)
{
    return traits.of[studio_world_get(world, pos).block][0];
}

static bool sees_sky(const StudioWorld *world, StudioPos pos)
{
    for (; pos.y <= world->bounds.max.y; pos.y++)
        if (!(traits_at(world, pos) & STUDIO_TRAIT_PASSES_SUN))
            return false;
    return true;
}

static guint8 *flood_slowly(const StudioWorld *world, StudioBox box, bool by_day)
{
    guint8 *levels = g_malloc(studio_box_volume(box));
    STUDIO_BOX_FOR_EACH (pos, box)
        levels[studio_box_index(box, pos)] =
            by_day && sees_sky(world, pos) ? 15 : traits_at(world, pos) & STUDIO_TRAIT_GLOW;
    const StudioBox inner = studio_box_grow(box, -1);
    for (bool changed = true; changed;) {
        changed = false;
        STUDIO_BOX_FOR_EACH (pos, inner) {
            guint8 *own = &levels[studio_box_index(box, pos)];
            for (StudioSide side = 0; side < STUDIO_SIDE_COUNT; side++) {
                const int offered = levels[studio_box_index(box, studio_pos_step(pos, side))] - 1;
                if (offered > *own && traits_at(world, pos) & STUDIO_TRAIT_OPEN) {
                    *own = (guint8)offered;
                    changed = true;
                }
            }
        }
    }
    return levels;
}

static void test_light_is_as_in_endless_air(void)
{
    for (int round = 0; round < 3; round++) {
        g_autoptr(StudioWorld) world = random_world((StudioBox){POS(-9, -3, 2), POS(12, 9, 19)});
        g_autoptr(StudioLightField) field = studio_light_field_new(world, &traits);
        const StudioBox wide = studio_box_grow(world->bounds, WIDE_MARGIN);
        guint8 *day = flood_slowly(world, wide, true);
        guint8 *night = flood_slowly(world, wide, false);
        const StudioBox readable = studio_box_grow(world->bounds, 2);
        STUDIO_BOX_FOR_EACH (pos, readable) {
            const StudioLightCell cell = *studio_light_field_at(field, pos);
            g_assert_cmpint(studio_light_day(cell), ==, day[studio_box_index(wide, pos)]);
            g_assert_cmpint(studio_light_night(cell), ==, night[studio_box_index(wide, pos)]);
        }
        g_free(night);
        g_free(day);
    }
}

static bool is_in_any(const GArray *boxes, StudioPos pos)
{
    for (guint i = 0; i < boxes->len; i++)
        if (studio_box_contains(g_array_index(boxes, StudioBox, i), pos))
            return true;
    return false;
}

static void test_light_after_edits_is_light_made_afresh(void)
{
    g_autoptr(StudioWorld) world = random_world((StudioBox){POS(-30, -20, 0), POS(39, 19, 23)});
    g_autoptr(StudioLightField) field = studio_light_field_new(world, &traits);
    const size_t count = studio_box_volume(field->box);
    size_t differences = 0;
    for (int round = 0; round < 80; round++) {
        g_autofree StudioLightCell *before = g_memdup2(field->cells, count * sizeof *before);
        g_autoptr(GArray) edits = g_array_new(FALSE, FALSE, sizeof(StudioBox));
        g_autoptr(GArray) changed = g_array_new(FALSE, FALSE, sizeof(StudioBox));
        for (int left = support_random(1, 3); left > 0; left--) {
            const StudioBox box = edit_at_random(world);
            g_array_append_val(edits, box);
        }
        studio_light_field_update(field, world, &traits, edits, changed);

        g_autoptr(StudioLightField) fresh = studio_light_field_new(world, &traits);
        g_assert_cmpmem(field->cells, count * sizeof *before, fresh->cells, count * sizeof *before);
        const StudioLightCell *was = before;
        STUDIO_BOX_FOR_EACH (pos, field->box)
            if (memcmp(was++, studio_light_field_at(field, pos), sizeof *was) != 0) {
                g_assert_true(is_in_any(changed, pos));
                differences++;
            }
    }
    g_assert_cmpuint(differences, >, 10000);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(light_is_as_in_endless_air);
    ADD_TEST(light_after_edits_is_light_made_afresh);
    return g_test_run();
}
