#include "render/block-textures.h"

#include "render/material-drawing.h"

void studio_block_textures_bind(StudioBlockTextures *textures, const StudioPass *pass,
                                const StudioBatch *batch, GLuint unit)
{
    const StudioFrame *frame = pass->frame;
    const StudioBlock *block = &frame->scene->palette.blocks[batch->block];
    const bool underside =
        batch->side == STUDIO_SIDE_BOTTOM && studio_block_drawing(block)->underside_differs;
    StudioTextureContent content =
        studio_block_texture(block, frame->material, batch->side, frame->time);
    content.most_texels = pass->most_texels;
    studio_cached_texture_bind(&(underside ? textures->undersides : textures->usual)[batch->block],
                               unit, content);
}

void studio_block_textures_bind_tile(StudioBlockTextures *textures, const StudioPass *pass,
                                     const StudioBatch *batch, GLuint unit,
                                     StudioTextureContent content)
{
    content.most_texels = pass->most_texels;
    studio_cached_texture_bind(&textures->tiles[batch->block][batch->tile], unit, content);
}

/* What the frame shows in the place of a texture, or NULL. */
static const StudioArtwork *shown_artwork(const StudioPass *pass, uint8_t id, int tile)
{
    const StudioBlockNode *node = &pass->nodes->blocks[id];
    if (tile == STUDIO_NO_TILE)
        return studio_block_artwork(&pass->frame->scene->palette.blocks[id], pass->frame->material);
    return node->needs_polygons && studio_block_node_shows(node, tile)
               ? studio_pass_tile(pass, id, tile)->artwork
               : NULL;
}

static void forget_unless_shown(StudioCachedTexture *texture, const StudioPass *pass, int id,
                                int tile)
{
    const StudioTextureContent *content = &texture->content;
    if (content->artwork && (content->artwork != shown_artwork(pass, (uint8_t)id, tile) ||
                             content->most_texels != pass->most_texels))
        studio_cached_texture_clear(texture);
}

void studio_block_textures_forget(StudioBlockTextures *textures, const StudioPass *pass)
{
    for (int id = 0; id <= STUDIO_MAX_BLOCK_ID; id++) {
        forget_unless_shown(&textures->usual[id], pass, id, STUDIO_NO_TILE);
        forget_unless_shown(&textures->undersides[id], pass, id, STUDIO_NO_TILE);
        for (int tile = 0; tile < STUDIO_BLOCK_TILES; tile++)
            forget_unless_shown(&textures->tiles[id][tile], pass, id, tile);
    }
}

void studio_block_textures_clear(StudioBlockTextures *textures)
{
    for (int id = 0; id <= STUDIO_MAX_BLOCK_ID; id++) {
        studio_cached_texture_clear(&textures->usual[id]);
        studio_cached_texture_clear(&textures->undersides[id]);
        for (int tile = 0; tile < STUDIO_BLOCK_TILES; tile++)
            studio_cached_texture_clear(&textures->tiles[id][tile]);
    }
}
