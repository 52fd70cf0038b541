#include "scene/nodes/block-images.h"

#include "scene/nodes/block-node.h"
#include "settings/tiles.h"

static void add_node(GPtrArray *nodes, const StudioNode *node, const StudioTextures *textures)
{
    if (!node)
        return;
    g_ptr_array_add(nodes, (gpointer)node);
    const StudioNode *overridden = studio_textures_override_node(textures, node);
    if (overridden != node)
        g_ptr_array_add(nodes, (gpointer)overridden);
}

void studio_palette_read_tiles(const StudioPalette *palette, const StudioMaterial *material)
{
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();
    for (int id = 1; id <= STUDIO_MAX_BLOCK_ID; id++) {
        const StudioBlock *block = &palette->blocks[id];
        if (!block->name)
            continue;
        add_node(nodes, studio_block_node(block, material), &material->textures);
        add_node(nodes, studio_block_flowing_node(block, material), &material->textures);
    }
    g_ptr_array_add(nodes, NULL);
    studio_textures_read_tiles(&material->textures, (const StudioNode *const *)nodes->pdata);
}
