#include "render/blend-pass-private.h"

enum {
    OPAQUE_COLOR_UNIT = 2,
    OPAQUE_DEPTH_UNIT = 3,
};

typedef struct {
    const StudioGlChunk *chunk;
    const StudioBatch *batch;
    guint face;
    int steps; /* From the eye to its cell. */
    bool faces_eye;
} Layer;

/* The Manhattan distance, which grows with every cell that a ray from the eye enters. Parallel
 * rays have no eye to count from, so for them it is only right up to a constant. */
static int steps_to(const StudioCamera *camera, StudioPos cell)
{
    const StudioPos eye = studio_pos_at(camera->eye);
    int steps = 0;
    for (int axis = 0; axis < 3; axis++) {
        const int offset = cell.raw[axis] - eye.raw[axis];
        const bool backward = camera->ortho_height > 0
                                  ? camera->target.raw[axis] < camera->eye.raw[axis]
                                  : offset < 0;
        steps += backward ? -offset : offset;
    }
    return steps;
}

/* Cells that are as many steps away cannot hide each other, so they are grouped by block, to be
 * drawn together. Within one cell, the faces seen from inside are behind those seen from outside.
 */
static int compare_layers(gconstpointer a, gconstpointer b)
{
    const Layer *left = a;
    const Layer *right = b;
    if (left->steps != right->steps)
        return right->steps - left->steps;
    if (left->batch->block != right->batch->block)
        return left->batch->block - right->batch->block;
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
        const vec3s middle =
            glms_vec3_add(studio_pos_to_vec3(face->cell), studio_face_point(face, 0.5f, 0.5f));
        const vec3s to_eye =
            camera->ortho_height > 0 ? backward : glms_vec3_sub(camera->eye, middle);
        const Layer layer = {
            chunk,
            batch,
            i,
            steps_to(camera, face->cell),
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

/* Each layer's triangles, in the layers' order, by the vertices of its own chunk. */
static void upload_indices(StudioBlendPass *blend, const GArray *layers)
{
    const size_t per_face = studio_patch_index_count(STUDIO_FACE_SIDE);
    g_autofree uint32_t *first_face = studio_patch_indices_new(STUDIO_FACE_SIDE, 1);
    g_autofree uint32_t *indices = g_new(uint32_t, layers->len * per_face);
    for (guint i = 0; i < layers->len; i++)
        for (size_t j = 0; j < per_face; j++)
            indices[i * per_face + j] =
                g_array_index(layers, Layer, i).face * STUDIO_CORNER_COUNT + first_face[j];
    studio_buffer_upload(&blend->indices, indices, layers->len * per_face * sizeof *indices);
}

/* OpenGL blends the triangles of one call in their order, so a run of one block in one chunk needs
 * only one. */
static void draw_layers(StudioBlockPass *blocks, const StudioPass *pass, const GArray *layers)
{
    const size_t per_face = studio_patch_index_count(STUDIO_FACE_SIDE);
    const Layer *all = (const Layer *)layers->data;
    for (guint first = 0, end; first < layers->len; first = end) {
        end = first + 1;
        while (end < layers->len && all[end].chunk == all[first].chunk &&
               all[end].batch->block == all[first].batch->block)
            end++;
        studio_block_pass_bind(blocks, pass, all[first].chunk, all[first].batch);
        glDrawElements(GL_TRIANGLES, (GLsizei)((end - first) * per_face), GL_UNSIGNED_INT,
                       GSIZE_TO_POINTER(first * per_face * sizeof(uint32_t)));
    }
}

void studio_blend_pass_draw(StudioBlendPass *blend, StudioBlockPass *blocks, const StudioPass *pass,
                            const StudioTarget *scene)
{
    bool refracts = false;
    g_autoptr(GArray) layers = sorted_layers(pass, &refracts);
    if (blend->opaque_copy.width != scene->width || blend->opaque_copy.height != scene->height)
        studio_target_clear(&blend->opaque_copy);
    if (layers->len == 0)
        return;
    glDepthMask(GL_FALSE);
    if (refracts)
        bind_opaque_scene(blend, scene);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);

    studio_block_pass_begin(blocks);
    upload_indices(blend, layers);
    glVertexArrayElementBuffer(blocks->vertex_array, blend->indices);
    draw_layers(blocks, pass, layers);

    glDisable(GL_BLEND);
    glBindTextureUnit(OPAQUE_DEPTH_UNIT, 0);
    glDepthMask(GL_TRUE);
}

void studio_blend_pass_clear(StudioBlendPass *blend)
{
    glDeleteBuffers(1, &blend->indices);
    studio_target_clear(&blend->opaque_copy);
}
