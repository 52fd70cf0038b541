#include "clients/luanti/tiles.h"

#include "render/block-look.h"
#include "render/budget.h"
#include "render/gl-objects.h"

/* A row of the table, as node.vert reads it. */
typedef struct {
    guint32 first; /* The first texel of the frame that shows. */
    guint32 width, height;
    guint32 flags;
} Row;

enum {
    REPEATS_ACROSS = 1,
    REPEATS_DOWN = 2,
    TAKES_TINT = 4,
};

static StudioTileLayer layer_of(const StudioTileLook *look)
{
    static const StudioTileLayer layers[] = {
        [STUDIO_NODE_ALPHA_OPAQUE] = STUDIO_TILE_LAYER_OPAQUE,
        [STUDIO_NODE_ALPHA_CLIP] = STUDIO_TILE_LAYER_CLIP,
        [STUDIO_NODE_ALPHA_BLEND] = STUDIO_TILE_LAYER_BLEND,
    };
    return layers[look->alpha];
}

/* In clay, what can be stood on is grey, and glass, water and plants are hidden. Torches and the
 * materials stay as they are. */
static StudioTileLayer turn_to_clay(StudioTileLook *look, const StudioPass *pass, int row)
{
    const int id = row / STUDIO_BLOCK_TILES;
    const StudioBlock *block = &pass->frame->scene->palette.blocks[id];
    const StudioNode *node = pass->nodes->blocks[id].node;
    if (studio_block_kind(block) || block->shape == STUDIO_SHAPE_TORCH ||
        block->shape == STUDIO_SHAPE_FLAME)
        return layer_of(look);
    const bool is_glass = node->drawtype == STUDIO_DRAWTYPE_GLASSLIKE ||
                          node->drawtype == STUDIO_DRAWTYPE_GLASSLIKE_FRAMED;
    const bool hidden = is_glass || !(node->walkable || studio_node_is_solid(node)) ||
                        row % STUDIO_BLOCK_TILES >= STUDIO_FIRST_OVERLAY;
    *look = (StudioTileLook){.color = studio_pixel_from_rgb(STUDIO_CLAY_COLOR)};
    return hidden ? STUDIO_TILE_LAYER_HIDDEN : STUDIO_TILE_LAYER_OPAQUE;
}

typedef struct {
    int index;
    guint32 flags;
} Wanted;

static void upload_table(StudioLuantiTiles *tiles, const GArray *list, const GArray *contents)
{
    const int count = list->len ? g_array_index(list, Wanted, list->len - 1).index + 1 : 1;
    Row *rows = g_new0(Row, (size_t)count);
    for (guint i = 0; i < list->len; i++) {
        const Wanted *wanted = &g_array_index(list, Wanted, i);
        const StudioTextureContent *content = &g_array_index(contents, StudioTextureContent, i);
        const StudioStoredTile stored = studio_texel_store_find(&tiles->store, content);
        rows[wanted->index] = (Row){
            .first = stored.first + (guint32)(content->frame * stored.width * stored.height),
            .width = (guint32)stored.width,
            .height = (guint32)stored.height,
            .flags = wanted->flags,
        };
    }
    studio_buffer_upload(&tiles->buffer, rows, (size_t)count * sizeof *rows);
    g_free(rows);
    if (!tiles->texture)
        glCreateTextures(GL_TEXTURE_BUFFER, 1, &tiles->texture);
    glTextureBuffer(tiles->texture, GL_RGBA32UI, tiles->buffer);
}

/* A cube's tiles always repeat. A node's colour is meant for its own tiles, and no other art. */
static guint32 flags_of(const StudioTileLook *look, const StudioPass *pass, int row)
{
    const bool is_cube = pass->nodes->is_solid[row / STUDIO_BLOCK_TILES] &&
                         row % STUDIO_BLOCK_TILES < STUDIO_FIRST_SPECIAL_TILE;
    const bool is_tinted = look->artwork && !look->is_stand_in && !look->is_blocks_own &&
                           pass->channel != STUDIO_CHANNEL_LIGHT;
    return (is_cube || look->repeats_across ? REPEATS_ACROSS : 0) |
           (is_cube || look->repeats_down ? REPEATS_DOWN : 0) | (is_tinted ? TAKES_TINT : 0);
}

bool studio_luanti_tiles_update(StudioLuantiTiles *tiles, const StudioPass *pass,
                                const bool wanted[STUDIO_TILE_ROWS], StudioBudget *budget,
                                bool *moved, GError **error)
{
    const bool clay = studio_material_get_bool(pass->frame->material, &studio_view_clay);
    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(Wanted));
    g_autoptr(GArray) contents = g_array_new(FALSE, FALSE, sizeof(StudioTextureContent));
    for (int row = 0; row < STUDIO_TILE_ROWS; row++) {
        if (!wanted[row])
            continue;
        StudioTileLook look =
            *studio_pass_tile(pass, (uint8_t)(row / STUDIO_BLOCK_TILES), row % STUDIO_BLOCK_TILES);
        const StudioTileLayer layer = clay ? turn_to_clay(&look, pass, row) : layer_of(&look);
        *moved |= tiles->layers[row] != layer && tiles->layers[row] != STUDIO_TILE_LAYER_UNKNOWN;
        tiles->layers[row] = (uint8_t)layer;
        const StudioTextureContent content = {
            .artwork = look.artwork,
            .frame = studio_tile_look_frame(&look, pass->frame->time),
            .color = look.color,
            .tints_grey = look.tints_grey,
        };
        const Wanted entry = {.index = row, .flags = flags_of(&look, pass, row)};
        g_array_append_val(contents, content);
        g_array_append_val(list, entry);
    }
    const StudioTexelPlan plan = studio_texel_plan(contents, pass->most_texels);
    budget->bytes[STUDIO_COST_ARTWORK] += studio_texel_plan_bytes(&plan);
    if (!studio_budget_check(budget, error))
        return false;
    studio_texel_store_follow(&tiles->store, &plan);
    upload_table(tiles, list, contents);
    return true;
}

void studio_luanti_tiles_clear(StudioLuantiTiles *tiles)
{
    studio_texel_store_clear(&tiles->store);
    studio_texture_clear(&tiles->texture);
    glDeleteBuffers(1, &tiles->buffer);
    tiles->buffer = 0;
}
