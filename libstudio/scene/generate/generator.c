
#include "base/error.h"
#include "base/parallel.h"
#include "base/progress.h"
#include "config.h"
#include "scene/generate/cave-private.h"
#include "scene/nodes/liquid.h"
#include "scene/scene.h"
#include "scene/voxels/noise.h"

#include <glib/gi18n-lib.h>
#include <studio/generator.h>

enum {
    MAX_ENTRIES = STUDIO_GEOLOGY_MAX_ENTRIES,
    OCTAVES = 2,
};

/* With two octaves the noise stays within ±1.7, so 2 is never exceeded and 1 rarely. */
static const float persistence = 0.7f;
static const float layer_spread = 28;

typedef struct {
    const StudioGeology *geology;
    StudioCavePlan cave;
    int layer_order[MAX_ENTRIES]; /* From the lowest-set to the highest. */
    int ore_order[MAX_ENTRIES];   /* From the least preferred to the most. */
    StudioWorld *world;
    StudioBox box;
} Generation;

typedef float Row[STUDIO_CHUNK_SIZE];

/* Sorts are stable, so that with the lists reversed the first of equals ends up last. */
static int compare_layers(gconstpointer a, gconstpointer b, gpointer data)
{
    const StudioLayer *layers = ((const StudioGeology *)data)->layers;
    const float left = layers[*(const int *)a].height;
    const float right = layers[*(const int *)b].height;
    return (left > right) - (left < right);
}

static int compare_ores(gconstpointer a, gconstpointer b, gpointer data)
{
    const StudioOre *left = &((const StudioGeology *)data)->ores[*(const int *)a];
    const StudioOre *right = &((const StudioGeology *)data)->ores[*(const int *)b];
    if (left->threshold != right->threshold)
        return left->threshold > right->threshold ? 1 : -1;
    return (left->chance < right->chance) - (left->chance > right->chance);
}

static void order(int *indices, const StudioGeology *geology, StudioGeologyKind kind,
                  GCompareDataFunc compare)
{
    const int count = geology->counts[kind];
    for (int i = 0; i < count; i++)
        indices[i] = count - 1 - i;
    g_qsort_with_data(indices, count, sizeof *indices, compare, (gpointer)geology);
}

/* The height of each layer's bottom along a row; infinite where the layer is absent. */
static void find_bottoms(const StudioGeology *geology, StudioPos start, int count, Row *bottoms)
{
    for (int i = 0; i < geology->counts[STUDIO_GEOLOGY_LAYER]; i++) {
        const StudioLayer *layer = &geology->layers[i];
        const StudioNoise noise = {.dimensions = 2,
                                   .seed = geology->seed + layer->seed,
                                   .octaves = OCTAVES,
                                   .persistence = persistence,
                                   .spread = glms_vec3_broadcast(layer_spread)};
        studio_noise_row(&noise, studio_pos(start.x, -start.z, 0), count, bottoms[i]);
        for (int x = 0; x < count; x++)
            bottoms[i][x] = bottoms[i][x] > layer->limit
                                ? INFINITY
                                : layer->height + layer->gain * bottoms[i][x];
    }
}

/* Fills a row with its layers' rock. Sets each cell's `layer_bits` to 1 << its layer, and returns
 * the union of those. */
static uint32_t lay_rock(const Generation *generation, const Row *bottoms, int y, int count,
                         StudioCell *cells, uint32_t *layer_bits)
{
    const StudioGeology *geology = generation->geology;
    uint32_t all = 0;
    for (int x = 0; x < count; x++) {
        int rank = geology->counts[STUDIO_GEOLOGY_LAYER] - 1;
        while (rank >= 0 && bottoms[generation->layer_order[rank]][x] > (float)y)
            rank--;
        cells[x] = (StudioCell){
            .block = rank < 0 ? STUDIO_AIR : geology->layers[generation->layer_order[rank]].rock};
        all |= layer_bits[x] = rank < 0 ? 0 : 1U << generation->layer_order[rank];
    }
    return all;
}

static void lay_ores(const Generation *generation, StudioPos start, int count, StudioCell *cells,
                     const uint32_t *layer_bits, uint32_t all_layers)
{
    const StudioGeology *geology = generation->geology;
    Row values[MAX_ENTRIES];
    uint32_t measured = 0;
    for (int rank = 0; rank < geology->counts[STUDIO_GEOLOGY_ORE]; rank++) {
        const StudioOre *ore = &geology->ores[generation->ore_order[rank]];
        const StudioVein *vein = &geology->veins[ore->vein];
        if (!(vein->layers & all_layers) || start.y < vein->hmin || start.y > vein->hmax)
            continue;
        const StudioNoise noise = {.dimensions = 3,
                                   .seed = geology->seed + vein->seed,
                                   .octaves = OCTAVES,
                                   .persistence = persistence,
                                   .spread = vein->spread};
        if (!(measured & 1U << ore->vein))
            studio_noise_row(&noise, studio_pos(start.x, start.y, -start.z), count,
                             values[ore->vein]);
        measured |= 1U << ore->vein;

        const float threshold = fmaxf(ore->threshold, vein->threshold);
        const uint32_t draw =
            (uint32_t)noise.seed * MAX_ENTRIES + (uint32_t)generation->ore_order[rank];
        for (int x = 0; x < count; x++)
            if (values[ore->vein][x] > threshold && vein->layers & layer_bits[x] &&
                studio_random_at(studio_pos(start.x + x, start.y, start.z), draw) < ore->chance)
                cells[x].block = ore->block;
    }
}

static void make_chunk(size_t index, void *data)
{
    const Generation *generation = data;
    StudioBox box;
    studio_world_chunk_box(generation->world, index, &box);
    if (!studio_box_clip(&box, generation->box))
        return;
    StudioBox in_cave = box;
    const bool has_cave = studio_geology_has_cave(generation->geology) &&
                          studio_box_clip(&in_cave, studio_cave_bounds());
    const int count = studio_box_size(box).x;
    for (StudioPos start = box.min; start.z <= box.max.z; start.z++) {
        Row bottoms[MAX_ENTRIES];
        find_bottoms(generation->geology, start, count, bottoms);
        for (start.y = box.min.y; start.y <= box.max.y; start.y++) {
            StudioCell *cells = studio_world_edit(generation->world, start);
            uint32_t layer_bits[STUDIO_CHUNK_SIZE];
            const uint32_t all = lay_rock(generation, bottoms, start.y, count, cells, layer_bits);
            lay_ores(generation, start, count, cells, layer_bits, all);
            for (int x = 0; has_cave && x < count; x++) {
                StudioCell cell;
                if (studio_cave_carve(&generation->cave, studio_pos(start.x + x, start.y, start.z),
                                      &cell))
                    cells[x] = cell;
            }
        }
    }
}

bool studio_generate(const StudioGeology *geology, StudioWorld *world, StudioBox box, int threads,
                     StudioProgress *progress, GError **error)
{
    Generation generation = {
        .geology = geology, .cave = studio_cave_plan(geology), .world = world, .box = box};
    order(generation.layer_order, geology, STUDIO_GEOLOGY_LAYER, compare_layers);
    order(generation.ore_order, geology, STUDIO_GEOLOGY_ORE, compare_ores);
    return studio_parallel_for(world->chunk_count, threads, make_chunk, &generation, progress,
                               error);
}

static StudioWorld *generate_whole(const StudioGeology *geology, StudioBox bounds,
                                   StudioProgress *progress, GError **error)
{
    g_autoptr(StudioWorld) world = studio_world_new(bounds, error);
    return world && studio_generate(geology, world, bounds, 0, progress, error)
               ? g_steal_pointer(&world)
               : NULL;
}

static void keep_edits(StudioWorld *world, const StudioWorld *edited, const StudioWorld *unedited)
{
    for (size_t i = 0; i < world->chunk_count; i++) {
        StudioBox box;
        if (!studio_world_chunk_changes(edited, unedited, i, &box))
            continue;
        STUDIO_BOX_FOR_EACH (pos, box)
            if (!studio_cell_equal(studio_world_get(edited, pos), studio_world_get(unedited, pos)))
                studio_world_copy_node(world, pos, edited, pos);
    }
}

static bool same_cave(const StudioGeology *a, const StudioGeology *b)
{
    return studio_geology_has_cave(a) == studio_geology_has_cave(b) &&
           (!studio_geology_has_cave(a) || a->seed == b->seed);
}

bool studio_scene_generate(StudioScene *scene, const StudioGeology *geology,
                           StudioProgress *progress, GError **error)
{
    const StudioBox bounds = scene->world->bounds;
    g_autoptr(StudioWorld) world = generate_whole(geology, bounds, progress, error);
    if (!world)
        return false;
    if (scene->geology && same_cave(scene->geology, geology)) {
        g_autoptr(StudioWorld) unedited = generate_whole(scene->geology, bounds, progress, error);
        if (!unedited)
            return false;
        keep_edits(world, scene->world, unedited);
    } else if (studio_geology_has_cave(geology)) {
        const StudioCavePlan plan = studio_cave_plan(geology);
        const StudioCamera camera = studio_cave_camera(&plan);
        if (scene->geology)
            g_array_set_size(scene->cameras, 0);
        if (scene->cameras->len == 0)
            studio_scene_add_camera(scene, STUDIO_MAIN_CAMERA, &camera);
    }
    if (studio_geology_has_cave(geology))
        studio_liquid_run_near(world, &scene->palette, studio_cave_bounds(),
                               STUDIO_LIQUID_SETTLE_TICKS);

    if (!scene->geology)
        g_clear_pointer(&scene->layer_probabilities, g_bytes_unref);
    G_GNUC_UNUSED g_autofree StudioGeology *old = scene->geology;
    scene->geology = g_memdup2(geology, sizeof *geology);
    studio_world_free(scene->world);
    scene->world = g_steal_pointer(&world);
    return true;
}

bool studio_scene_reseed(StudioScene *scene, int seed, StudioProgress *progress, GError **error)
{
    if (!scene->geology)
        return studio_fail(error, STUDIO_ERROR_INVALID, _("The scene has no generator"));
    StudioGeology geology = *scene->geology;
    geology.seed = seed;
    return studio_scene_generate(scene, &geology, progress, error);
}
