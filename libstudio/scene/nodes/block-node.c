#include "scene/nodes/block-node.h"

#include "image/stand-in.h"

#include "settings/tiles.h"

char *studio_block_node_name(const StudioBlock *block, bool flowing)
{
    const char *suffix = flowing ? STUDIO_FLOWING_SUFFIX : STUDIO_SOURCE_SUFFIX;
    return g_strconcat(block->name, studio_block_is_liquid(block) ? suffix : "", NULL);
}

StudioNodeTable *studio_game_nodes(StudioProfileId game)
{
    return studio_node_table_builtin(studio_game_profile.choices[game].name);
}

const StudioNode *studio_game_find_node(const StudioMaterial *material, const char *name)
{
    StudioNodeTable *file = studio_textures_node_table(&material->textures);
    const StudioNode *node = file ? studio_node_table_find(file, name) : NULL;
    const StudioProfileId game = studio_material_get_int(material, &studio_game_profile);
    return node ? node : studio_node_table_find(studio_game_nodes(game), name);
}

const StudioNode *studio_material_find_node(const StudioMaterial *material, const char *name)
{
    const StudioNode *node = studio_game_find_node(material, name);
    if (node || g_str_has_prefix(name, "scoria:"))
        return node;
    /* A game that has the name itself comes before one that has it as an alias. */
    for (StudioProfileId game = 0; studio_game_profile.choices[game].name; game++) {
        const StudioNode *found = studio_node_table_find(studio_game_nodes(game), name);
        if (found && g_str_equal(found->name, name))
            return found;
        node = node ? node : found;
    }
    return node;
}

const StudioNode *studio_block_node(const StudioBlock *block, const StudioMaterial *material)
{
    if (!block->name)
        return NULL;
    const bool liquid = studio_block_is_liquid(block);
    g_autofree char *name = studio_block_node_name(block, false);
    const StudioNode *node = studio_material_find_node(material, name);
    const bool agrees =
        node && (liquid ? node->drawtype == STUDIO_DRAWTYPE_LIQUID
                        : studio_node_is_solid(node) == studio_block_is_opaque_cube(block));
    return agrees ? node : NULL;
}

const StudioNode *studio_block_flowing_node(const StudioBlock *block,
                                            const StudioMaterial *material)
{
    const StudioNode *source =
        studio_block_is_liquid(block) ? studio_block_node(block, material) : NULL;
    return source && source->liquid.flowing
               ? studio_material_find_node(material, source->liquid.flowing)
               : NULL;
}

StudioArtwork *studio_block_first_tile(const StudioBlock *block, const StudioMaterial *material)
{
    const StudioNode *node = block->follows_node ? studio_block_node(block, material) : NULL;
    StudioArtwork *missing = studio_stand_in_art();
    StudioArtwork *tile =
        node ? studio_textures_get_tile(&material->textures, &node->tiles[0], missing).artwork
             : NULL;
    return tile == missing ? NULL : tile;
}
