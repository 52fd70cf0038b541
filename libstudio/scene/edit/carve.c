#include "scene/edit/carve.h"

#include "scene/simulate/push-private.h"
#include "scene/voxels/piece-private.h"

enum {
    LARGEST_PIECE = 1 << 16 /* Cells. Anything larger counts as ground. */
};

static const float impulse_per_area = 2.5f;
static const float fastest_push = 0.6f;

typedef struct {
    StudioScene *scene;
    GHashTable *held; /* The cells already found to hang on the ground. */
} Carving;

static gpointer key_of(const Carving *carving, StudioPos pos)
{
    return GSIZE_TO_POINTER(studio_box_index(carving->scene->world->bounds, pos) + 1);
}

static bool is_fixed(StudioPos pos, const void *data)
{
    const StudioScene *scene = ((const Carving *)data)->scene;
    return studio_block_is_fixed(studio_scene_block_at(scene, pos)) &&
           !(studio_world_get(scene->world, pos).flags & STUDIO_CELL_DEBRIS);
}

static bool is_held(StudioPos pos, const void *data)
{
    const Carving *carving = data;
    return pos.y == carving->scene->world->bounds.min.y ||
           !studio_scene_block_at(carving->scene, pos)->destructible ||
           g_hash_table_contains(carving->held, key_of(carving, pos));
}

/* The blast throws a piece outwards, the further the lighter it is. */
static void cut_loose(StudioScene *scene, const GArray *cells, StudioPos centre, float radius)
{
    float mass = FLT_EPSILON;
    vec3s outward = {0};
    for (guint i = 0; i < cells->len; i++) {
        const StudioPos pos = g_array_index(cells, StudioPos, i);
        mass += studio_scene_block_at(scene, pos)->density;
        outward = glms_vec3_add(outward, studio_pos_to_vec3(studio_pos_along(pos, centre, -1)));
    }
    const float speed = fminf(impulse_per_area * radius * radius / mass, fastest_push);
    const uint8_t push = studio_push_encode(glms_vec3_scale(glms_vec3_normalize(outward), speed));
    for (guint i = 0; i < cells->len; i++) {
        StudioCell *cell = studio_world_edit(scene->world, g_array_index(cells, StudioPos, i));
        cell->flags = STUDIO_CELL_DEBRIS;
        cell->timer = push;
    }
}

static GArray *clear_sphere(StudioScene *scene, StudioPos centre, float radius)
{
    GArray *cleared = g_array_new(FALSE, FALSE, sizeof(StudioPos));
    const StudioBox box = studio_box_around(centre, (int)radius);
    STUDIO_BOX_FOR_EACH (pos, box) {
        const StudioBlock *block = studio_scene_block_at(scene, pos);
        const float distance =
            glms_vec3_distance(studio_pos_to_vec3(pos), studio_pos_to_vec3(centre));
        const bool source_fed = studio_block_is_liquid(block) &&
                                !studio_cell_is_poured(studio_world_get(scene->world, pos));
        if (block->destructible && !source_fed && distance < radius * (1 - block->resistance)) {
            studio_world_set(scene->world, pos, (StudioCell){0});
            g_array_append_val(cleared, pos);
        }
    }
    return cleared;
}

void studio_carve(StudioScene *scene, StudioPos centre, float radius)
{
    g_autoptr(GArray) cleared = clear_sphere(scene, centre, radius);
    g_autoptr(GHashTable) held = g_hash_table_new(NULL, NULL);
    const Carving carving = {scene, held};
    const StudioPieceSearch search = {.bounds = scene->world->bounds,
                                      .belongs = is_fixed,
                                      .ends = is_held,
                                      .data = &carving,
                                      .most = LARGEST_PIECE};
    for (guint i = 0; i < cleared->len * STUDIO_SIDE_COUNT; i++) {
        const StudioPos start = studio_pos_step(
            g_array_index(cleared, StudioPos, i / STUDIO_SIDE_COUNT), i % STUDIO_SIDE_COUNT);
        if (!is_fixed(start, &carving) || is_held(start, &carving))
            continue;
        g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(StudioPos));
        if (studio_piece_find(&search, start, cells)) {
            cut_loose(scene, cells, centre, radius);
            continue;
        }
        for (guint j = 0; j < cells->len; j++)
            g_hash_table_add(held, key_of(&carving, g_array_index(cells, StudioPos, j)));
    }
}
