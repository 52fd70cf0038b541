#include "render/stage-private.h"

#include "light/lighting.h"
#include "render/gl-chunk-private.h"

/* Where lava_fade() reaches 0, and the flat far material takes over. */
static const float far_distance = 80;

void studio_stage_clear(StudioStage *stage)
{
    g_clear_pointer(&stage->scene, studio_scene_free);
    g_clear_pointer(&stage->material, studio_material_free);
    g_clear_pointer(&stage->occluders, studio_occluders_free);
    g_clear_pointer(&stage->lamps, g_array_unref);
    g_clear_pointer(&stage->chunks, g_ptr_array_unref);
    g_clear_pointer(&stage->visible, g_ptr_array_unref);
}

static StudioRedo work_needed(const StudioStage *stage, const StudioFrame *frame)
{
    if (!stage->scene || !studio_world_equal(stage->scene->world, frame->scene->world) ||
        !studio_palette_equal_but_for_textures(&stage->scene->palette, &frame->scene->palette))
        return STUDIO_REDO_MESH;
    return studio_material_compare(stage->material, frame->material);
}

static void free_chunk(gpointer chunk)
{
    studio_gl_chunk_free(chunk);
}

static void catch_up(StudioStage *stage, const StudioFrame *frame)
{
    const StudioRedo redo = work_needed(stage, frame);
    if (redo >= STUDIO_REDO_MESH) {
        studio_stage_clear(stage);
        stage->scene = studio_scene_copy(frame->scene);
        stage->occluders = studio_occluders_new(stage->scene);
        stage->visible = g_ptr_array_new();
        stage->chunks = g_ptr_array_new_with_free_func(free_chunk);
        g_ptr_array_set_size(stage->chunks, (int)stage->scene->world->chunk_count);
    }
    if (redo >= STUDIO_REDO_LIGHT) {
        studio_material_free(stage->material);
        stage->material = studio_material_copy(frame->material);
        g_clear_pointer(&stage->lamps, g_array_unref);
        stage->lamps = studio_lamps_place(stage->scene, stage->material);
    }
}

static StudioGlChunk *chunk_at(StudioStage *stage, guint index, StudioBox box)
{
    if (!stage->chunks->pdata[index])
        stage->chunks->pdata[index] = studio_gl_chunk_new(studio_lit_chunk_new(
            stage->scene, stage->occluders, box, studio_material_makes_lava(stage->material)));
    return stage->chunks->pdata[index];
}

static void show_chunk(StudioStage *stage, const StudioPass *pass, StudioGlChunk *chunk)
{
    const StudioBox box = chunk->lit->box;
    chunk->distance =
        studio_distance_to_box(pass->frame->camera.eye, studio_box_low(box), studio_box_high(box));
    const StudioLavaDetail near = pass->frame->shoreless ? STUDIO_LAVA_SHORELESS : STUDIO_LAVA_NEAR;
    const StudioChunkChanges changes =
        studio_lit_chunk_update(chunk->lit, stage->scene, stage->occluders, &pass->lighting,
                                chunk->distance < far_distance ? near : STUDIO_LAVA_FAR);
    studio_gl_chunk_refresh(chunk, changes);
    stage->work.meshes += changes.lattice;
    stage->work.shots += (guint64)changes.shots;
    g_ptr_array_add(stage->visible, chunk);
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
                                            });

    const float crust_reach = (float)studio_setting(STUDIO_LAVA_CRUST_HEIGHT)->max;
    g_ptr_array_set_size(stage->visible, 0);
    for (guint i = 0; i < stage->chunks->len; i++) {
        StudioBox box;
        if (studio_world_chunk_box(stage->scene->world, i, &box) &&
            studio_view_may_see(&pass->view, glms_vec3_subs(studio_box_low(box), crust_reach),
                                glms_vec3_adds(studio_box_high(box), crust_reach)))
            show_chunk(stage, pass, chunk_at(stage, i, box));
    }
    g_ptr_array_sort(stage->visible, compare_distances);
    pass->chunks = stage->visible;
}
