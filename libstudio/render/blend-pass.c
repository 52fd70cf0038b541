#include "render/blend-pass-private.h"

enum {
    OPAQUE_COLOR_UNIT = 2,
    OPAQUE_DEPTH_UNIT = 3,
};

typedef struct {
    const StudioGlChunk *chunk;
    const StudioBatch *batch;
    guint face;
    float cell_distance;
    bool faces_eye;
} Layer;

/* On a grid, a cell that hides another is never farther from the eye. Within one cell, the faces
 * seen from inside are behind those seen from outside. */
static int compare_layers(gconstpointer a, gconstpointer b)
{
    const Layer *left = a;
    const Layer *right = b;
    if (left->cell_distance != right->cell_distance)
        return left->cell_distance > right->cell_distance ? -1 : 1;
    return left->faces_eye - right->faces_eye;
}

static void add_layers(GArray *layers, const StudioPass *pass, const StudioGlChunk *chunk,
                       const StudioBatch *batch)
{
    const StudioCamera *camera = &pass->frame->camera;
    const vec3s backward = glms_vec3_sub(camera->eye, camera->target);
    /* A diver sees the water's surface from behind. */
    const bool two_sided =
        pass->water.submerged &&
        studio_block_is_liquid(&pass->frame->scene->palette.blocks[batch->block]);
    for (guint i = batch->first; i < batch->first + batch->count; i++) {
        const StudioFace *face = &g_array_index(chunk->lit->mesh->faces, StudioFace, i);
        const StudioBox cell = {face->cell, face->cell};
        const vec3s middle =
            glms_vec3_add(studio_pos_to_vec3(face->cell), studio_face_point(face, 0.5f, 0.5f));
        const vec3s to_eye =
            camera->ortho_height > 0 ? backward : glms_vec3_sub(camera->eye, middle);
        const Layer layer = {
            chunk,
            batch,
            i,
            studio_distance_to_box(camera->eye, studio_box_low(cell), studio_box_high(cell)),
            glms_vec3_dot(to_eye, studio_face_normal(face)) > 0,
        };
        if (layer.faces_eye || two_sided)
            g_array_append_val(layers, layer);
    }
}

/* Sets *refracts if a Nether sheet is among them. */
static GArray *sorted_layers(const StudioPass *pass, bool *refracts)
{
    GArray *all = g_array_new(FALSE, FALSE, sizeof(Layer));
    for (guint i = pass->chunks->len; i > 0; i--) {
        const StudioGlChunk *chunk = pass->chunks->pdata[i - 1];
        const GArray *batches = chunk->lit->mesh->batches;
        g_autoptr(GArray) layers = g_array_new(FALSE, FALSE, sizeof(Layer));
        for (guint j = 0; j < batches->len; j++) {
            const StudioBatch *batch = &g_array_index(batches, StudioBatch, j);
            const StudioSurface surface = studio_surface_of(pass, batch->block);
            if (surface == STUDIO_SURFACE_CLEAR || surface == STUDIO_SURFACE_NETHER_SHEET)
                add_layers(layers, pass, chunk, batch);
            *refracts |= surface == STUDIO_SURFACE_NETHER_SHEET;
        }
        g_array_sort(layers, compare_layers);
        g_array_append_vals(all, layers->data, layers->len);
    }
    return all;
}

/* Depth is read in place, which OpenGL allows after a barrier as long as nothing writes it. */
static void bind_opaque_scene(StudioBlendPass *blend, const StudioTarget *scene)
{
    studio_target_use(&blend->opaque_copy, scene->format, false, scene->width, scene->height);
    glBindFramebuffer(GL_FRAMEBUFFER, scene->framebuffer);
    glCopyImageSubData(scene->color, GL_TEXTURE_2D, 0, 0, 0, 0, blend->opaque_copy.color,
                       GL_TEXTURE_2D, 0, 0, 0, 0, scene->width, scene->height, 1);
    glTextureBarrier();
    glBindTextureUnit(OPAQUE_COLOR_UNIT, blend->opaque_copy.color);
    glBindTextureUnit(OPAQUE_DEPTH_UNIT, scene->depth);
}

void studio_blend_pass_draw(StudioBlendPass *blend, StudioBlockPass *blocks, const StudioPass *pass,
                            const StudioTarget *scene)
{
    bool refracts = false;
    g_autoptr(GArray) layers = sorted_layers(pass, &refracts);
    glDepthMask(GL_FALSE);
    if (refracts)
        bind_opaque_scene(blend, scene);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);

    studio_block_pass_begin(blocks);
    const Layer *bound = NULL;
    for (guint i = 0; i < layers->len; i++) {
        const Layer *layer = &g_array_index(layers, Layer, i);
        if (!bound || bound->chunk != layer->chunk || bound->batch->block != layer->batch->block)
            studio_block_pass_bind(blocks, pass, layer->chunk, layer->batch);
        bound = layer;
        studio_patches_draw(STUDIO_FACE_SIDE, layer->face, 1);
    }

    glDisable(GL_BLEND);
    glBindTextureUnit(OPAQUE_DEPTH_UNIT, 0);
    glDepthMask(GL_TRUE);
}

void studio_blend_pass_clear(StudioBlendPass *blend)
{
    studio_target_clear(&blend->opaque_copy);
}
