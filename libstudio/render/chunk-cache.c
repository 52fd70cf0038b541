#include "render/chunk-cache.h"

#include "base/parallel.h"
#include "clients/goanna/lighting.h"
#include "materials/lava/settings.h"
#include "render/budget.h"
#include "render/gl-chunk-private.h"
#include "render/overdraw.h"

enum {
    MOST_THREADS = 4, /* They are started for each frame. */
    MESHES_AT_A_TIME = 1024,
};

void studio_chunk_cache_clear(StudioChunkCache *cache)
{
    g_clear_pointer(&cache->whole, studio_world_free);
    g_clear_pointer(&cache->candidates, g_array_unref);
    g_clear_pointer(&cache->scene, studio_scene_free);
    g_clear_pointer(&cache->material, studio_material_free);
    g_clear_pointer(&cache->occluders, studio_occluders_free);
    g_clear_pointer(&cache->lamps, g_array_unref);
    g_clear_error(&cache->lamp_error);
    g_clear_pointer(&cache->chunks, g_ptr_array_unref);
    g_clear_pointer(&cache->visible, g_ptr_array_unref);
}

static void free_chunk(gpointer chunk)
{
    studio_gl_chunk_free(chunk);
}

static StudioRedo work_needed(const StudioChunkCache *cache, const StudioFrame *frame)
{
    if (!cache->scene || !studio_box_equal(cache->whole->bounds, frame->scene->world->bounds) ||
        !studio_palette_keeps_forms(&cache->scene->palette, &frame->scene->palette))
        return STUDIO_REDO_MESH;
    return studio_material_compare(cache->material, frame->material);
}

/* Returns the scene that it replaces. */
static StudioScene *take_snapshot(StudioChunkCache *cache, const StudioFrame *frame)
{
    StudioScene *old = cache->scene;
    studio_world_free(cache->whole);
    cache->whole = studio_world_copy(frame->scene->world);
    cache->scene = studio_scene_copy(frame->scene);
    const StudioBox shown = studio_scene_shown_box(frame->scene, frame->material);
    if (!studio_box_equal(shown, cache->whole->bounds))
        studio_world_crop(cache->scene->world, shown);
    return old;
}

static void start_afresh(StudioChunkCache *cache, const StudioFrame *frame)
{
    studio_chunk_cache_clear(cache);
    take_snapshot(cache, frame);
    cache->occluders = studio_occluders_new(cache->scene);
    cache->candidates = g_array_new(FALSE, FALSE, sizeof(StudioLamp));
    cache->lamps = g_array_new(FALSE, FALSE, sizeof(StudioLamp));
    cache->visible = g_ptr_array_new();
    cache->chunks = g_ptr_array_new_with_free_func(free_chunk);
    g_ptr_array_set_size(cache->chunks, (int)cache->whole->chunk_count);
}

static void notice(const StudioChunkCache *cache, const StudioDamage *damage, bool occluders)
{
    for (guint i = 0; damage->any && i < cache->chunks->len; i++) {
        const StudioGlChunk *chunk = cache->chunks->pdata[i];
        if (chunk)
            studio_lit_chunk_notice(chunk->lit, damage->box, occluders);
    }
}

/* Returns the cells that have changed. */
static StudioDamage follow_cells(StudioChunkCache *cache, const StudioFrame *frame)
{
    g_autoptr(StudioScene) old = take_snapshot(cache, frame);
    StudioDamage cells = {0};
    StudioDamage occluders = {0};
    for (size_t i = 0; i < cache->whole->chunk_count; i++) {
        StudioBox box;
        if (!studio_world_chunk_changes(old->world, cache->scene->world, i, &box))
            continue;
        studio_damage_add(&cells, box);
        if (studio_occluders_update(cache->occluders, cache->scene, box))
            studio_damage_add(&occluders, box);
    }
    notice(cache, &cells, false);
    notice(cache, &occluders, true);
    return cells;
}

static bool touches_lamps(const StudioChunkCache *cache, StudioBox box)
{
    for (guint i = 0; i < cache->candidates->len; i++)
        if (studio_box_contains(box, g_array_index(cache->candidates, StudioLamp, i).pos))
            return true;
    return false;
}

static bool place_lamps(StudioChunkCache *cache, GError **error)
{
    if (cache->unsurveyed.any) {
        const StudioBox box = cache->lamp_error ? cache->whole->bounds : cache->unsurveyed.box;
        const bool had_some = touches_lamps(cache, box);
        cache->unsurveyed.any = false;
        g_clear_error(&cache->lamp_error);
        if (!studio_lamps_survey(cache->candidates, cache->scene, cache->material, box,
                                 &cache->lamp_error) ||
            had_some || touches_lamps(cache, box)) {
            g_array_unref(cache->lamps);
            cache->lamps = studio_lamps_thin(cache->candidates, cache->material);
        }
    }
    if (cache->lamp_error)
        g_propagate_error(error, g_error_copy(cache->lamp_error));
    return !cache->lamp_error;
}

static void catch_up(StudioChunkCache *cache, const StudioFrame *frame)
{
    const StudioRedo redo = work_needed(cache, frame);
    StudioDamage cells = {0};
    if (redo >= STUDIO_REDO_MESH)
        start_afresh(cache, frame);
    else if (!studio_world_equal(cache->whole, frame->scene->world) ||
             !studio_box_equal(studio_scene_shown_box(frame->scene, cache->material),
                               studio_scene_shown_box(frame->scene, frame->material)))
        cells = follow_cells(cache, frame);
    studio_material_free(cache->material);
    cache->material = studio_material_copy(frame->material);
    if (redo >= STUDIO_REDO_LIGHT)
        cache->unsurveyed = (StudioDamage){true, cache->whole->bounds};
    else if (cells.any)
        studio_damage_add(&cache->unsurveyed, studio_box_grow(cells.box, 1));
}

static StudioGlChunk *chunk_at(StudioChunkCache *cache, guint index, StudioBox box)
{
    if (!cache->chunks->pdata[index])
        cache->chunks->pdata[index] = studio_gl_chunk_new(
            studio_lit_chunk_new(box, studio_material_makes_lava(cache->material)));
    return cache->chunks->pdata[index];
}

static void share_out(size_t count, StudioJobFunc *job, void *data)
{
    studio_parallel_for(count, (int)MIN(g_get_num_processors(), MOST_THREADS), job, data, NULL,
                        NULL);
}

typedef struct {
    const StudioChunkCache *cache;
    const StudioFrame *frame;
    GPtrArray *unplanned;
    size_t room;
    atomic_size_t used;
} Planning;

static void plan_chunk(size_t index, void *data)
{
    Planning *planning = data;
    StudioGlChunk *chunk = planning->unplanned->pdata[index];
    if (planning->used > planning->room)
        return;
    studio_lit_chunk_plan(chunk->lit, planning->cache->scene);
    const size_t size = studio_budget_mesh_size(chunk, planning->frame);
    /* If the frame is refused, the plan stays, and must not be overlooked when room is made. */
    chunk->held = chunk->needed = MAX(chunk->held, size);
    planning->used += size;
}

/* Finds the faces in view, but stops as soon as they are too many. */
static bool plan_visible(const StudioChunkCache *cache, const StudioFrame *frame,
                         StudioBudget *budget, GError **error)
{
    g_autoptr(GPtrArray) unplanned = g_ptr_array_new();
    for (guint i = 0; i < cache->visible->len; i++) {
        StudioGlChunk *chunk = cache->visible->pdata[i];
        if (studio_lit_chunk_next_mesh(chunk->lit))
            studio_budget_add_mesh(budget, chunk, frame);
        else
            g_ptr_array_add(unplanned, chunk);
    }
    if (!studio_budget_check(budget, error))
        return false;
    share_out(unplanned->len, plan_chunk,
              &(Planning){cache, frame, unplanned, studio_budget_room(budget), 0});
    for (guint i = 0; i < unplanned->len; i++) {
        const StudioGlChunk *chunk = unplanned->pdata[i];
        if (studio_lit_chunk_next_mesh(chunk->lit))
            studio_budget_add_mesh(budget, chunk, frame);
    }
    return studio_budget_check(budget, error);
}

/* Notes what each visible chunk needs, and returns the part of that which is for shots. */
static size_t note_needs(const StudioChunkCache *cache, const StudioPass *pass, bool close)
{
    size_t total = 0;
    for (guint i = 0; i < cache->visible->len; i++) {
        StudioGlChunk *chunk = cache->visible->pdata[i];
        const size_t shots = studio_lit_chunk_next_shots_size(chunk->lit, &pass->lighting, close);
        chunk->needed = studio_budget_mesh_size(chunk, pass->frame) + shots;
        total += shots;
    }
    return total;
}

/* Nearly always the rough bound fits, and the close one need not be worked out. */
static bool afford_light(const StudioChunkCache *cache, const StudioPass *pass,
                         StudioBudget *budget, GError **error)
{
    studio_budget_add_lamps(budget, cache->candidates->len);
    const size_t rough = note_needs(cache, pass, false);
    budget->bytes[STUDIO_COST_LIGHT] +=
        rough <= studio_budget_room(budget) ? rough : note_needs(cache, pass, true);
    return studio_budget_check(budget, error);
}

/* What earlier frames have left, out of sight or in more detail, stays while there is room. */
static void make_room(const StudioChunkCache *cache, size_t room)
{
    size_t surplus = 0;
    for (guint i = 0; i < cache->chunks->len; i++) {
        const StudioGlChunk *chunk = cache->chunks->pdata[i];
        if (chunk && chunk->held > chunk->needed)
            surplus += chunk->held - chunk->needed;
    }
    for (guint i = 0; surplus > room && i < cache->chunks->len; i++) {
        StudioGlChunk *chunk = cache->chunks->pdata[i];
        if (chunk && chunk->held > chunk->needed) {
            surplus -= chunk->held - chunk->needed;
            studio_gl_chunk_empty(chunk);
        }
    }
}

typedef struct {
    const StudioChunkCache *cache;
    const StudioPass *pass;
    StudioChunkChanges *changes; /* By visible chunk. */
} Updating;

static void update_chunk(size_t index, void *data)
{
    const Updating *updating = data;
    const StudioChunkCache *cache = updating->cache;
    const StudioFrame *frame = updating->pass->frame;
    StudioGlChunk *chunk = cache->visible->pdata[index];
    updating->changes[index] =
        studio_lit_chunk_update(chunk->lit, cache->scene, cache->occluders,
                                &updating->pass->lighting, studio_gl_chunk_detail(chunk, frame));
    chunk->held = studio_budget_mesh_size(chunk, frame) + studio_lit_chunk_shots_size(chunk->lit);
}

/* Chunks share nothing that they write, so only the uploads need this thread. Those with no faces
 * leave the list. */
static void update_visible(StudioChunkCache *cache, const StudioPass *pass)
{
    const guint count = cache->visible->len;
    Updating updating = {cache, pass, g_new0(StudioChunkChanges, count + 1)};
    share_out(count, update_chunk, &updating);
    int kept = 0;
    for (guint i = 0; i < count; i++) {
        StudioGlChunk *chunk = cache->visible->pdata[i];
        studio_gl_chunk_refresh(chunk, updating.changes[i]);
        cache->work.meshes += updating.changes[i].mesh;
        cache->work.shots += (guint64)updating.changes[i].shots;
        if (!studio_chunk_mesh_is_empty(chunk->lit->mesh))
            cache->visible->pdata[kept++] = chunk;
    }
    g_ptr_array_set_size(cache->visible, kept);
    g_free(updating.changes);
}

static void show_chunk(StudioChunkCache *cache, const StudioFrame *frame, StudioGlChunk *chunk)
{
    const StudioBox box = chunk->lit->box;
    chunk->distance =
        studio_distance_to_box(frame->camera.eye, studio_box_low(box), studio_box_high(box));
    chunk->needed = chunk->held;
    g_ptr_array_add(cache->visible, chunk);
}

/* Takes all but the first few that need meshing off the list, and returns whether there
 * were any. */
static bool put_off_meshes(GPtrArray *chunks)
{
    int meshes = 0;
    int kept = 0;
    for (guint i = 0; i < chunks->len; i++) {
        StudioGlChunk *chunk = chunks->pdata[i];
        if (!studio_lit_chunk_needs_mesh(chunk->lit) || ++meshes <= MESHES_AT_A_TIME)
            chunks->pdata[kept++] = chunk;
    }
    g_ptr_array_set_size(chunks, kept);
    return meshes > MESHES_AT_A_TIME;
}

static int compare_distances(gconstpointer a, gconstpointer b)
{
    const float left = (*(StudioGlChunk *const *)a)->distance;
    const float right = (*(StudioGlChunk *const *)b)->distance;
    return (left > right) - (left < right);
}

static void list_visible(StudioChunkCache *cache, const StudioPass *pass)
{
    const StudioFrame *frame = pass->frame;
    const float crust_reach = (float)studio_lava_crust_height.max;
    g_ptr_array_set_size(cache->visible, 0);
    for (guint i = 0; i < cache->chunks->len; i++) {
        StudioBox box;
        StudioGlChunk *known = cache->chunks->pdata[i];
        if (studio_world_chunk_box(cache->scene->world, i, &box) &&
            studio_projection_may_see(&pass->view, glms_vec3_subs(studio_box_low(box), crust_reach),
                                      glms_vec3_adds(studio_box_high(box), crust_reach)))
            show_chunk(cache, frame, chunk_at(cache, i, box));
        else if (known)
            known->needed = 0;
    }
    g_ptr_array_sort(cache->visible, compare_distances);
}

static bool light_within_budget(StudioChunkCache *cache, StudioPass *pass, StudioBudget *budget,
                                GError **error)
{
    const StudioFrame *frame = pass->frame;
    if (!place_lamps(cache, error))
        return false;
    studio_lighting_gather(&pass->lighting, &(StudioLightingParams){
                                                .scene = frame->scene,
                                                .material = frame->material,
                                                .lamps = cache->lamps,
                                                .sky = &pass->sky,
                                                .eye = frame->camera.eye,
                                                .time = frame->time,
                                                .pool = frame->pool,
                                            });
    return afford_light(cache, pass, budget, error);
}

/* The cheapest tests come first, so that a refusal is quick. */
bool studio_chunk_cache_prepare(StudioChunkCache *cache, StudioPass *pass, GError **error)
{
    const StudioFrame *frame = pass->frame;
    StudioBudget budget = studio_budget_begin(pass);
    if (!studio_budget_check(&budget, error))
        return false;
    catch_up(cache, frame);
    list_visible(cache, pass);
    const bool unfinished = frame->unfinished && put_off_meshes(cache->visible);
    const bool fits = plan_visible(cache, frame, &budget, error) &&
                      studio_overdraw_check(cache->scene, frame, error) &&
                      light_within_budget(cache, pass, &budget, error);
    make_room(cache, studio_budget_room(&budget));
    if (!fits)
        return false;
    if (unfinished)
        *frame->unfinished = true;
    update_visible(cache, pass);
    pass->chunks = cache->visible;
    return true;
}
