#include "render/block-pass-private.h"

enum {
    GLOW_LOCATION = 0
};

static const StudioAttribute attributes[] = {
    {0, 3, GL_FLOAT, offsetof(StudioBlockVertex, position)},
    {0, 4, GL_FLOAT, offsetof(StudioBlockVertex, texture)},
    {0, 3, GL_FLOAT, offsetof(StudioBlockVertex, normal)},
    {0, 1, GL_UNSIGNED_INT, offsetof(StudioBlockVertex, contacts)},
};

static const StudioBlock *block_of(const StudioPass *pass, uint8_t id)
{
    return &pass->frame->scene->palette.blocks[id];
}

StudioSurface studio_surface_of(const StudioPass *pass, uint8_t block)
{
    const StudioBlock *definition = block_of(pass, block);
    const bool lit = pass->channel == STUDIO_CHANNEL_LIT;
    const bool shows_glow = lit || pass->channel == STUDIO_CHANNEL_EMISSION;
    if (definition->shape == STUDIO_SHAPE_NETHER_SHEET)
        return shows_glow ? STUDIO_SURFACE_NETHER_SHEET : STUDIO_SURFACE_HIDDEN;
    if (definition->shape == STUDIO_SHAPE_END_SHEET)
        return shows_glow ? STUDIO_SURFACE_END_SHEET : STUDIO_SURFACE_SOLID;
    if (!studio_block_is_see_through(definition))
        return STUDIO_SURFACE_SOLID;
    return lit && !studio_material_get_bool(pass->frame->material, &studio_view_clay)
               ? STUDIO_SURFACE_CLEAR
               : STUDIO_SURFACE_HIDDEN;
}

static void use_program(const StudioPass *pass, StudioSurface surface)
{
    if (surface == STUDIO_SURFACE_SOLID || surface == STUDIO_SURFACE_CLEAR) {
        studio_pass_use_program(pass, "clients/goanna/block.vert", "clients/goanna/block.frag",
                                surface == STUDIO_SURFACE_CLEAR ? "CLEAR" : "");
        return;
    }
    const char *fragment = surface == STUDIO_SURFACE_END_SHEET ? "materials/end/end.frag"
                                                               : "materials/nether/nether.frag";
    studio_pass_set_material_uniforms(
        pass, studio_pass_use_program(pass, "materials/sheet/sheet.vert", fragment, ""));
}

void studio_block_pass_begin(StudioBlockPass *blocks)
{
    if (!blocks->vertex_array)
        blocks->vertex_array = studio_vertex_array_new(attributes, G_N_ELEMENTS(attributes));
    glBindVertexArray(blocks->vertex_array);
    blocks->current = STUDIO_SURFACE_HIDDEN;
}

void studio_block_pass_bind(StudioBlockPass *blocks, const StudioPass *pass,
                            const StudioGlChunk *chunk, const StudioBatch *batch)
{
    const StudioBlock *block = block_of(pass, batch->block);
    const StudioSurface surface = studio_surface_of(pass, batch->block);
    if (surface != blocks->current)
        use_program(pass, surface);
    blocks->current = surface;

    if (surface == STUDIO_SURFACE_SOLID || surface == STUDIO_SURFACE_CLEAR) {
        glUniform1f(GLOW_LOCATION, studio_block_glow(block, pass->frame->material));
        glBindTextureUnit(1, chunk->lightmap);
    }
    const bool underside = surface == STUDIO_SURFACE_END_SHEET && batch->side == STUDIO_SIDE_BOTTOM;
    StudioTextureContent content =
        studio_block_texture(block, pass->frame->material, batch->side, pass->frame->time);
    content.most_texels = pass->most_texels;
    studio_cached_texture_bind(
        underside ? &blocks->undersides[batch->block] : &blocks->skins[batch->block], 0, content);
    glBindVertexBuffer(0, chunk->block_vertices, 0, sizeof(StudioBlockVertex));
}

/* The driver would cull these too, but only after running the vertex shader on them. */
static bool faces_away(const StudioPass *pass, const StudioGlChunk *chunk, const StudioBatch *batch)
{
    const StudioCamera *camera = &pass->frame->camera;
    if (camera->ortho_height > 0 || !studio_block_is_solid(block_of(pass, batch->block)))
        return false;
    const vec3s normal = studio_pos_to_vec3(studio_side_axes(batch->side)->normal);
    const float rearmost = MIN(glms_vec3_dot(normal, studio_pos_to_vec3(chunk->lit->box.min)),
                               glms_vec3_dot(normal, studio_pos_to_vec3(chunk->lit->box.max)));
    return glms_vec3_dot(normal, camera->eye) < rearmost;
}

static bool eye_touches_lava(const StudioFrame *frame)
{
    const StudioBox around = studio_box_around(studio_pos_at(frame->camera.eye), 1);
    STUDIO_BOX_FOR_EACH (pos, around)
        if (studio_block_is_lava(studio_scene_block_at(frame->scene, pos)))
            return true;
    return false;
}

void studio_block_pass_draw(StudioBlockPass *blocks, const StudioPass *pass, bool lining_lava)
{
    studio_block_pass_begin(blocks);
    const bool sees_bed = eye_touches_lava(pass->frame);
    glEnable(GL_CULL_FACE);
    for (guint i = 0; i < pass->chunks->len; i++) {
        const StudioGlChunk *chunk = pass->chunks->pdata[i];
        const GArray *batches = chunk->lit->mesh->batches;
        for (guint j = 0; j < batches->len; j++) {
            const StudioBatch *batch = &g_array_index(batches, StudioBatch, j);
            const StudioSurface surface = studio_surface_of(pass, batch->block);
            const bool opaque =
                surface == STUDIO_SURFACE_SOLID || surface == STUDIO_SURFACE_END_SHEET;
            const bool covered = batch->cover == STUDIO_COVER_BED && !sees_bed;
            if (!opaque || covered || (batch->cover != STUDIO_COVER_NONE) != lining_lava ||
                faces_away(pass, chunk, batch))
                continue;
            studio_block_pass_bind(blocks, pass, chunk, batch);
            studio_patch_indices_attach(&blocks->indices, blocks->vertex_array, STUDIO_FACE_SIDE,
                                        batch->count);
            studio_patches_draw(STUDIO_FACE_SIDE, batch->first, batch->count);
        }
    }
    glDisable(GL_CULL_FACE);
}

static void forget_unless_shown(StudioCachedTexture *skin, const StudioPass *pass, uint8_t id)
{
    if (skin->content.artwork &&
        (skin->content.artwork != studio_block_artwork(block_of(pass, id), pass->frame->material) ||
         skin->content.most_texels != pass->most_texels))
        studio_cached_texture_clear(skin);
}

void studio_block_pass_forget(StudioBlockPass *blocks, const StudioPass *pass)
{
    for (int id = 0; id <= STUDIO_MAX_BLOCK_ID; id++) {
        forget_unless_shown(&blocks->skins[id], pass, (uint8_t)id);
        forget_unless_shown(&blocks->undersides[id], pass, (uint8_t)id);
    }
}

void studio_block_pass_clear(StudioBlockPass *blocks)
{
    glDeleteVertexArrays(1, &blocks->vertex_array);
    glDeleteBuffers(1, &blocks->indices.buffer);
    for (int id = 0; id <= STUDIO_MAX_BLOCK_ID; id++) {
        studio_cached_texture_clear(&blocks->skins[id]);
        studio_cached_texture_clear(&blocks->undersides[id]);
    }
}
