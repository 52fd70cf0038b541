#include "render/stage-private.h"

#include "base/parallel.h"
#include "light/lighting.h"
#include "render/gl-chunk-private.h"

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

static void place_lamps(StudioStage *stage, StudioBox box, bool surely_changed)
{
    const bool had_some = surely_changed || touches_lamps(stage, box);
    studio_lamps_survey(stage->candidates, stage->scene, stage->material, box);
    if (had_some || touches_lamps(stage, box)) {
        g_clear_pointer(&stage->lamps, g_array_unref);
        stage->lamps = studio_lamps_thin(stage->candidates, stage->material);
    }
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
        place_lamps(stage, stage->whole->bounds, true);
    else if (cells.any)
        place_lamps(stage, studio_box_grow(cells.box, 1), false);
}

static StudioGlChunk *chunk_at(StudioStage *stage, guint index, StudioBox box)
{
    if (!stage->chunks->pdata[index])
        stage->chunks->pdata[index] = studio_gl_chunk_new(
            studio_lit_chunk_new(box, studio_material_makes_lava(stage->material)));
    return stage->chunks->pdata[index];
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

    const StudioLavaDetail near = frame->shoreless ? STUDIO_LAVA_SHORELESS : STUDIO_LAVA_NEAR;
    updating->changes[index] = studio_lit_chunk_update(
        chunk->lit, stage->scene, stage->occluders, &updating->pass->lighting,
        chunk->distance < STUDIO_LAVA_FAR_DISTANCE ? near : STUDIO_LAVA_FAR);
}

/* Chunks share nothing that they write, so only the uploads need this thread. Those with no faces
 * leave the list. */
static void update_visible(StudioStage *stage, const StudioPass *pass)
{
    const guint count = stage->visible->len;
    Updating updating = {stage, pass, g_new0(StudioChunkChanges, count + 1)};
    studio_parallel_for(count, (int)MIN(g_get_num_processors(), MOST_THREADS), update_chunk,
                        &updating, NULL, NULL);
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

void studio_stage_prepare(StudioStage *stage, StudioPass *pass)
{
    const StudioFrame *frame = pass->frame;
    catch_up(stage, frame);
    studio_lighting_gather(&pass->lighting, &(StudioLightingParams){
                                                .scene = frame->scene,
                                                .material = frame->material,
                                                .lamps = stage->lamps,
                                                .sky = &pass->sky,
                                                .eye = frame->camera.eye,
                                                .time = frame->time,
                                                .pool = frame->pool,
                                            });

    const float crust_reach = (float)studio_setting(STUDIO_LAVA_CRUST_HEIGHT)->max;
    g_ptr_array_set_size(stage->visible, 0);
    for (guint i = 0; i < stage->chunks->len; i++) {
        StudioBox box;
        if (studio_world_chunk_box(stage->scene->world, i, &box) &&
            studio_view_may_see(&pass->view, glms_vec3_subs(studio_box_low(box), crust_reach),
                                glms_vec3_adds(studio_box_high(box), crust_reach)))
            show_chunk(stage, frame, chunk_at(stage, i, box));
    }
    g_ptr_array_sort(stage->visible, compare_distances);
    if (frame->unfinished && put_off_meshes(stage->visible))
        *frame->unfinished = true;
    update_visible(stage, pass);
    pass->chunks = stage->visible;
}
