#include "render/stage-private.h"

#include "base/parallel.h"
#include "light/lighting.h"
#include "materials/lava/settings.h"
#include "render/budget-private.h"
#include "render/gl-chunk-private.h"
#include "render/overdraw-private.h"

enum {
    MOST_THREADS = 4, /* They are started for each frame. */
    MESHES_AT_A_TIME = 1024,
};

void studio_stage_clear(StudioStage *stage)
{
    g_clear_pointer(&stage->whole, studio_world_free);
    g_clear_pointer(&stage->candidates, g_array_unref);
    g_clear_pointer(&stage->scene, studio_scene_free);
    g_clear_pointer(&stage->material, studio_material_free);
    g_clear_pointer(&stage->occluders, studio_occluders_free);
    g_clear_pointer(&stage->lamps, g_array_unref);
    g_clear_error(&stage->lamp_error);
    g_clear_pointer(&stage->chunks, g_ptr_array_unref);
    g_clear_pointer(&stage->visible, g_ptr_array_unref);
}

static void free_chunk(gpointer chunk)
{
    studio_gl_chunk_free(chunk);
}

static StudioRedo work_needed(const StudioStage *stage, const StudioFrame *frame)
{
    if (!stage->scene || !studio_box_equal(stage->whole->bounds, frame->scene->world->bounds) ||
        !studio_palette_keeps_forms(&stage->scene->palette, &frame->scene->palette))
        return STUDIO_REDO_MESH;
    return studio_material_compare(stage->material, frame->material);
}

/* Returns the scene that it replaces. */
static StudioScene *take_snapshot(StudioStage *stage, const StudioFrame *frame)
{
    StudioScene *old = stage->scene;
    studio_world_free(stage->whole);
    stage->whole = studio_world_copy(frame->scene->world);
    stage->scene = studio_scene_copy(frame->scene);
    const StudioBox shown = studio_scene_shown_box(frame->scene, frame->material);
    if (!studio_box_equal(shown, stage->whole->bounds))
        studio_world_crop(stage->scene->world, shown);
    return old;
}

static void start_afresh(StudioStage *stage, const StudioFrame *frame)
{
    studio_stage_clear(stage);
    take_snapshot(stage, frame);
    stage->occluders = studio_occluders_new(stage->scene);
    stage->candidates = g_array_new(FALSE, FALSE, sizeof(StudioLamp));
    stage->lamps = g_array_new(FALSE, FALSE, sizeof(StudioLamp));
    stage->visible = g_ptr_array_new();
    stage->chunks = g_ptr_array_new_with_free_func(free_chunk);
    g_ptr_array_set_size(stage->chunks, (int)stage->whole->chunk_count);
}

static void notice(const StudioStage *stage, const StudioDamage *damage, bool occluders)
{
    for (guint i = 0; damage->any && i < stage->chunks->len; i++) {
        const StudioGlChunk *chunk = stage->chunks->pdata[i];
        if (chunk)
            studio_lit_chunk_notice(chunk->lit, damage->box, occluders);
    }
}

/* Returns the cells that have changed. */
static StudioDamage follow_cells(StudioStage *stage, const StudioFrame *frame)
{
    g_autoptr(StudioScene) old = take_snapshot(stage, frame);
    StudioDamage cells = {0};
    StudioDamage occluders = {0};
    for (size_t i = 0; i < stage->whole->chunk_count; i++) {
        StudioBox box;
        if (!studio_world_chunk_changes(old->world, stage->scene->world, i, &box))
            continue;
        studio_damage_add(&cells, box);
        if (studio_occluders_update(stage->occluders, stage->scene, box))
            studio_damage_add(&occluders, box);
    }
    notice(stage, &cells, false);
    notice(stage, &occluders, true);
    return cells;
}

static bool touches_lamps(const StudioStage *stage, StudioBox box)
{
    for (guint i = 0; i < stage->candidates->len; i++)
        if (studio_box_contains(box, g_array_index(stage->candidates, StudioLamp, i).pos))
            return true;
    return false;
}

static bool place_lamps(StudioStage *stage, GError **error)
{
    if (stage->unsurveyed.any) {
        const StudioBox box = stage->lamp_error ? stage->whole->bounds : stage->unsurveyed.box;
        const bool had_some = touches_lamps(stage, box);
        stage->unsurveyed.any = false;
        g_clear_error(&stage->lamp_error);
        if (!studio_lamps_survey(stage->candidates, stage->scene, stage->material, box,
                                 &stage->lamp_error) ||
            had_some || touches_lamps(stage, box)) {
            g_array_unref(stage->lamps);
            stage->lamps = studio_lamps_thin(stage->candidates, stage->material);
        }
    }
    if (stage->lamp_error)
        g_propagate_error(error, g_error_copy(stage->lamp_error));
    return !stage->lamp_error;
}

static void catch_up(StudioStage *stage, const StudioFrame *frame)
{
    const StudioRedo redo = work_needed(stage, frame);
    StudioDamage cells = {0};
    if (redo >= STUDIO_REDO_MESH)
        start_afresh(stage, frame);
    else if (!studio_world_equal(stage->whole, frame->scene->world) ||
             !studio_box_equal(studio_scene_shown_box(frame->scene, stage->material),
                               studio_scene_shown_box(frame->scene, frame->material)))
        cells = follow_cells(stage, frame);
    studio_material_free(stage->material);
    stage->material = studio_material_copy(frame->material);
    if (redo >= STUDIO_REDO_LIGHT)
        stage->unsurveyed = (StudioDamage){true, stage->whole->bounds};
    else if (cells.any)
        studio_damage_add(&stage->unsurveyed, studio_box_grow(cells.box, 1));
}

static StudioGlChunk *chunk_at(StudioStage *stage, guint index, StudioBox box)
{
    if (!stage->chunks->pdata[index])
        stage->chunks->pdata[index] = studio_gl_chunk_new(
            studio_lit_chunk_new(box, studio_material_makes_lava(stage->material)));
    return stage->chunks->pdata[index];
}

static void share_out(size_t count, StudioJobFunc *job, void *data)
{
    studio_parallel_for(count, (int)MIN(g_get_num_processors(), MOST_THREADS), job, data, NULL,
                        NULL);
}

typedef struct {
    const StudioStage *stage;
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
    studio_lit_chunk_plan(chunk->lit, planning->stage->scene);
    const size_t size = studio_budget_mesh_size(chunk, planning->frame);
    /* If the frame is refused, the plan stays, and must not be overlooked when room is made. */
    chunk->held = chunk->needed = MAX(chunk->held, size);
    planning->used += size;
}

/* Finds the faces in view, but stops as soon as they are too many. */
static bool plan_visible(const StudioStage *stage, const StudioFrame *frame, StudioBudget *budget,
                         GError **error)
{
    g_autoptr(GPtrArray) unplanned = g_ptr_array_new();
    for (guint i = 0; i < stage->visible->len; i++) {
        StudioGlChunk *chunk = stage->visible->pdata[i];
        if (studio_lit_chunk_next_mesh(chunk->lit))
            studio_budget_add_mesh(budget, chunk, frame);
        else
            g_ptr_array_add(unplanned, chunk);
    }
    if (!studio_budget_check(budget, error))
        return false;
    share_out(unplanned->len, plan_chunk,
              &(Planning){stage, frame, unplanned, studio_budget_room(budget), 0});
    for (guint i = 0; i < unplanned->len; i++) {
        const StudioGlChunk *chunk = unplanned->pdata[i];
        if (studio_lit_chunk_next_mesh(chunk->lit))
            studio_budget_add_mesh(budget, chunk, frame);
    }
    return studio_budget_check(budget, error);
}

/* Notes what each visible chunk needs, and returns the part of that which is for shots. */
static size_t note_needs(const StudioStage *stage, const StudioPass *pass, bool close)
{
    size_t total = 0;
    for (guint i = 0; i < stage->visible->len; i++) {
        StudioGlChunk *chunk = stage->visible->pdata[i];
        const size_t shots = studio_lit_chunk_next_shots_size(chunk->lit, &pass->lighting, close);
        chunk->needed = studio_budget_mesh_size(chunk, pass->frame) + shots;
        total += shots;
    }
    return total;
}

/* Nearly always the rough bound fits, and the close one need not be worked out. */
static bool afford_light(const StudioStage *stage, const StudioPass *pass, StudioBudget *budget,
                         GError **error)
{
    studio_budget_add_lamps(budget, stage->candidates->len);
    const size_t rough = note_needs(stage, pass, false);
    budget->bytes[STUDIO_COST_LIGHT] +=
        rough <= studio_budget_room(budget) ? rough : note_needs(stage, pass, true);
    return studio_budget_check(budget, error);
}

/* What earlier frames have left, out of sight or in more detail, stays while there is room. */
static void make_room(const StudioStage *stage, size_t room)
{
    size_t surplus = 0;
    for (guint i = 0; i < stage->chunks->len; i++) {
        const StudioGlChunk *chunk = stage->chunks->pdata[i];
        if (chunk && chunk->held > chunk->needed)
            surplus += chunk->held - chunk->needed;
    }
    for (guint i = 0; surplus > room && i < stage->chunks->len; i++) {
        StudioGlChunk *chunk = stage->chunks->pdata[i];
        if (chunk && chunk->held > chunk->needed) {
            surplus -= chunk->held - chunk->needed;
            studio_gl_chunk_empty(chunk);
        }
    }
}

typedef struct {
    const StudioStage *stage;
    const StudioPass *pass;
    StudioChunkChanges *changes; /* By visible chunk. */
} Updating;

static void update_chunk(size_t index, void *data)
{
    const Updating *updating = data;
    const StudioStage *stage = updating->stage;
    const StudioFrame *frame = updating->pass->frame;
    StudioGlChunk *chunk = stage->visible->pdata[index];
    updating->changes[index] =
        studio_lit_chunk_update(chunk->lit, stage->scene, stage->occluders,
                                &updating->pass->lighting, studio_gl_chunk_detail(chunk, frame));
    chunk->held = studio_budget_mesh_size(chunk, frame) + studio_lit_chunk_shots_size(chunk->lit);
}

/* Chunks share nothing that they write, so only the uploads need this thread. Those with no faces
 * leave the list. */
static void update_visible(StudioStage *stage, const StudioPass *pass)
{
    const guint count = stage->visible->len;
    Updating updating = {stage, pass, g_new0(StudioChunkChanges, count + 1)};
    share_out(count, update_chunk, &updating);
    int kept = 0;
    for (guint i = 0; i < count; i++) {
        StudioGlChunk *chunk = stage->visible->pdata[i];
        studio_gl_chunk_refresh(chunk, updating.changes[i]);
        stage->work.meshes += updating.changes[i].mesh;
        stage->work.shots += (guint64)updating.changes[i].shots;
        if (!studio_chunk_mesh_is_empty(chunk->lit->mesh))
            stage->visible->pdata[kept++] = chunk;
    }
    g_ptr_array_set_size(stage->visible, kept);
    g_free(updating.changes);
}

static void show_chunk(StudioStage *stage, const StudioFrame *frame, StudioGlChunk *chunk)
{
    const StudioBox box = chunk->lit->box;
    chunk->distance =
        studio_distance_to_box(frame->camera.eye, studio_box_low(box), studio_box_high(box));
    chunk->needed = chunk->held;
    g_ptr_array_add(stage->visible, chunk);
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

static void list_visible(StudioStage *stage, const StudioPass *pass)
{
    const StudioFrame *frame = pass->frame;
    const float crust_reach = (float)studio_lava_crust_height.max;
    g_ptr_array_set_size(stage->visible, 0);
    for (guint i = 0; i < stage->chunks->len; i++) {
        StudioBox box;
        StudioGlChunk *known = stage->chunks->pdata[i];
        if (studio_world_chunk_box(stage->scene->world, i, &box) &&
            studio_projection_may_see(&pass->view, glms_vec3_subs(studio_box_low(box), crust_reach),
                                      glms_vec3_adds(studio_box_high(box), crust_reach)))
            show_chunk(stage, frame, chunk_at(stage, i, box));
        else if (known)
            known->needed = 0;
    }
    g_ptr_array_sort(stage->visible, compare_distances);
}

static bool light_within_budget(StudioStage *stage, StudioPass *pass, StudioBudget *budget,
                                GError **error)
{
    const StudioFrame *frame = pass->frame;
    if (!place_lamps(stage, error))
        return false;
    studio_lighting_gather(&pass->lighting, &(StudioLightingParams){
                                                .scene = frame->scene,
                                                .material = frame->material,
                                                .lamps = stage->lamps,
                                                .sky = &pass->sky,
                                                .eye = frame->camera.eye,
                                                .time = frame->time,
                                                .pool = frame->pool,
                                            });
    return afford_light(stage, pass, budget, error);
}

/* The cheapest tests come first, so that a refusal is quick. */
bool studio_stage_prepare(StudioStage *stage, StudioPass *pass, GError **error)
{
    const StudioFrame *frame = pass->frame;
    StudioBudget budget = studio_budget_begin(pass);
    if (!studio_budget_check(&budget, error))
        return false;
    catch_up(stage, frame);
    list_visible(stage, pass);
    const bool unfinished = frame->unfinished && put_off_meshes(stage->visible);
    const bool fits = plan_visible(stage, frame, &budget, error) &&
                      studio_overdraw_check(stage->scene, frame, error) &&
                      light_within_budget(stage, pass, &budget, error);
    make_room(stage, studio_budget_room(&budget));
    if (!fits)
        return false;
    if (unfinished)
        *frame->unfinished = true;
    update_visible(stage, pass);
    pass->chunks = stage->visible;
    return true;
}
