#include "render/block-pass-private.h"

#include "light/lamps.h"
#include "render/gl-chunk-private.h"
#include "render/lava-pass-private.h"

enum {
    FACE_SIDE = 2, /* Vertices along a face's edge. */
    GLOW_LOCATION = 0,
    CLAY_COLOR = 0x808080,
    SEE_THROUGH_ALPHA = 160, /* For a block that is not opaque and has only a flat colour. */
};

static const double strip_seconds = 2;
static const float full_glow = 4.8f;

static const StudioAttribute attributes[] = {
    {0, 3, GL_FLOAT, offsetof(StudioBlockVertex, position)},
    {0, 4, GL_FLOAT, offsetof(StudioBlockVertex, texture)},
    {0, 3, GL_FLOAT, offsetof(StudioBlockVertex, normal)},
};

static bool is_clay(const StudioPass *pass, const StudioBlock *block)
{
    return studio_material_get_bool(pass->frame->material, STUDIO_VIEW_CLAY) &&
           studio_block_is_solid(block);
}

/* A torch's texture has holes, but its box is cut to the part that has none. */
static bool is_see_through(const StudioBlock *block)
{
    return !block->opaque && block->shape != STUDIO_SHAPE_TORCH && !studio_block_is_lava(block);
}

static StudioSkin wanted_skin(const StudioPass *pass, const StudioBlock *block)
{
    const StudioFrame *frame = pass->frame;
    if (is_clay(pass, block))
        return (StudioSkin){.color = studio_pixel_from_rgb(CLAY_COLOR)};

    StudioSkin skin = {.artwork = block->texture, .color = studio_pixel_from_rgb(block->color)};
    double loop_seconds = strip_seconds;
    if (studio_block_is_lava(block)) {
        skin.artwork = studio_material_get_drawn(frame->material, STUDIO_ROLE_LAVA);
        loop_seconds = studio_material_get_profile(frame->material)->lava_loop_seconds;
    }
    if (skin.artwork)
        skin.frame = studio_artwork_frame_at(skin.artwork, loop_seconds, frame->time);
    if (is_see_through(block))
        skin.color.a = SEE_THROUGH_ALPHA;
    return skin;
}

static void clear_skin(StudioSkin *skin)
{
    studio_texture_clear(&skin->texture);
    g_clear_pointer(&skin->artwork, studio_artwork_unref);
}

static void bind_skin(StudioSkin *skin, StudioSkin wanted)
{
    if (!skin->texture || skin->artwork != wanted.artwork || skin->frame != wanted.frame ||
        memcmp(&skin->color, &wanted.color, sizeof wanted.color) != 0) {
        g_autoptr(StudioImage) image = wanted.artwork
                                           ? studio_artwork_copy_frame(wanted.artwork, wanted.frame)
                                           : studio_image_new(1, 1);
        if (!wanted.artwork)
            studio_image_set(image, 0, 0, wanted.color);
        clear_skin(skin);
        *skin = wanted;
        studio_artwork_ref(skin->artwork);
        skin->texture = studio_texture_new_artwork(image, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
    }
    glBindTextureUnit(0, skin->texture);
}

static void draw_batch(StudioBlockPass *blocks, const StudioPass *pass, const StudioGlChunk *chunk,
                       const StudioBatch *batch)
{
    const StudioBlock *block = &pass->frame->scene->palette.blocks[batch->block];
    const int level =
        is_clay(pass, block) ? 0 : studio_block_light_level(block, pass->frame->material);
    glUniform1f(GLOW_LOCATION, studio_emission_energy(full_glow, level));
    bind_skin(&blocks->skins[batch->block], wanted_skin(pass, block));
    glBindTextureUnit(1, chunk->lightmap);
    glBindVertexBuffer(0, chunk->block_vertices, 0, sizeof(StudioBlockVertex));
    studio_patch_indices_attach(&blocks->indices, blocks->vertex_array, FACE_SIDE, batch->count);
    studio_patches_draw(FACE_SIDE, batch->first, batch->count);
}

/* The driver would cull these too, but only after running the vertex shader on them. */
static bool faces_away(const StudioPass *pass, const StudioGlChunk *chunk, const StudioBatch *batch)
{
    const StudioCamera *camera = &pass->frame->camera;
    if (camera->ortho_height > 0 ||
        !studio_block_is_solid(&pass->frame->scene->palette.blocks[batch->block]))
        return false;
    const vec3s normal = studio_pos_to_vec3(studio_side_axes(batch->side)->normal);
    const float rearmost = MIN(glms_vec3_dot(normal, studio_pos_to_vec3(chunk->lit->box.min)),
                               glms_vec3_dot(normal, studio_pos_to_vec3(chunk->lit->box.max)));
    return glms_vec3_dot(normal, camera->eye) < rearmost;
}

/* Opaque blocks go nearest first, to hide the most; see-through ones farthest first, to blend. */
static void draw_layer(StudioBlockPass *blocks, const StudioPass *pass, bool see_through)
{
    if (!blocks->vertex_array)
        blocks->vertex_array = studio_vertex_array_new(attributes, G_N_ELEMENTS(attributes));
    glBindVertexArray(blocks->vertex_array);

    bool started = false;
    const guint count = pass->chunks->len;
    for (guint i = 0; i < count; i++) {
        const StudioGlChunk *chunk = pass->chunks->pdata[see_through ? count - 1 - i : i];
        const GArray *batches = chunk->lit->mesh->batches;
        for (guint j = 0; j < batches->len; j++) {
            const StudioBatch *batch = &g_array_index(batches, StudioBatch, j);
            if (is_see_through(&pass->frame->scene->palette.blocks[batch->block]) != see_through ||
                faces_away(pass, chunk, batch))
                continue;
            if (!started)
                studio_pass_use_program(pass, "block", see_through ? "SEE_THROUGH" : "");
            started = true;
            draw_batch(blocks, pass, chunk, batch);
        }
    }
}

void studio_block_pass_draw_opaque(StudioBlockPass *blocks, const StudioPass *pass)
{
    glEnable(GL_CULL_FACE);
    draw_layer(blocks, pass, false);
    glDisable(GL_CULL_FACE);
}

void studio_block_pass_draw_see_through(StudioBlockPass *blocks, const StudioPass *pass)
{
    if (pass->channel != STUDIO_CHANNEL_LIT ||
        studio_material_get_bool(pass->frame->material, STUDIO_VIEW_CLAY))
        return;
    glEnable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
    draw_layer(blocks, pass, true);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
    glDisable(GL_CULL_FACE);
}

void studio_block_pass_clear(StudioBlockPass *blocks)
{
    glDeleteVertexArrays(1, &blocks->vertex_array);
    glDeleteBuffers(1, &blocks->indices.buffer);
    for (size_t id = 0; id < G_N_ELEMENTS(blocks->skins); id++)
        clear_skin(&blocks->skins[id]);
}
