#include "scene/nodes/block-catalog.h"

#include "image/builtin-art.h"

/* A field that is 0 takes the value of studio_block_plain(). */
typedef struct {
    const char *name;
    const char *pattern; /* A glob for the part of a node's name after the colon. */
    const char *texture;
    uint32_t color;
    int light;
    StudioShape shape;
    bool clear, renewable, flammable, quenches, indestructible;
    StudioMotion motion;
    int flow_distance;
    int ticks; /* Until it has burnt out, or settles. */
    const char *settles_to, *source_hardens_to, *hardens_to;
    float resistance, density, restitution;
} Entry;

#define SETTLED_SAND "scoria:settled_sand"
#define LIQUID .shape = STUDIO_SHAPE_LIQUID
#define ROCK(name, color)                                                                          \
    {                                                                                              \
        "scoria:" name, name, name, color                                                          \
    }

/* clang-format off */
static const Entry catalog[] = {
    {"default:stone", "stone", "stone", 0x7d7a78},
    {"default:cobble", "cobble", "cobble", 0x74716e},
    {"default:stonebrick", "stonebrick", "bricks", 0x827d76},
    {"default:wood", "wood", "wood", 0x96703f, .flammable = true, .density = 0.6f, .restitution = 0.4f},
    {"default:glass", "glass", "glass", 0xcfe6ee, .clear = true},
    {"default:obsidian", "obsidian", "obsidian", 0x221a30, .resistance = 0.6f},
    {"scoria:bedrock", "bedrock", "bedrock", 0x333336, .indestructible = true},
    {"default:torch", "torch*", "torch", 0xffc050, 12, STUDIO_SHAPE_TORCH, .clear = true},
    {"default:lava", "*lava", NULL, 0xff6a10, 13, LIQUID, .motion = STUDIO_MOTION_WATER, .flow_distance = 2,
     .ticks = 120, .settles_to = "scoria:basalt", .source_hardens_to = "default:obsidian", .hardens_to = "default:stone"},
    {"default:water", "*water", "water", 0x2a6fb0, LIQUID, .clear = true, .renewable = true, .quenches = true,
     .motion = STUDIO_MOTION_WATER},
    {"scoria:oil", "oil", "oil", 0x4a3812, LIQUID, .clear = true, .flammable = true,
     .motion = STUDIO_MOTION_OIL, .flow_distance = 3},
    {"scoria:honey", "honey", "honey", 0xe0a020, LIQUID, .clear = true, .motion = STUDIO_MOTION_WATER, .flow_distance = 1},
    {"default:sand", "sand", "sand", 0xcdbb8c, .motion = STUDIO_MOTION_SAND, .density = 1.6f,
     .ticks = 60, .settles_to = SETTLED_SAND},
    {SETTLED_SAND, "settled_sand", "settled-sand", 0xc2af80, .density = 1.8f},
    {"scoria:gas", "gas", "gas", 0xb8cc88, .clear = true, .flammable = true, .motion = STUDIO_MOTION_GAS, .flow_distance = 6},
    {"fire:basic_flame", "basic_flame", "fire", 0xff9020, 13, STUDIO_SHAPE_FLAME, .clear = true,
     .motion = STUDIO_MOTION_FIRE, .ticks = 40},
    {"mcl_portals:portal", "portal", NULL, 0x6a1cc0, 11, STUDIO_SHAPE_NETHER_SHEET, .clear = true},
    {"mcl_portals:portal_end", "portal_end", NULL, 0x06141c, 14, STUDIO_SHAPE_END_SHEET, .clear = true},
    {"mcl_portals:end_portal_frame", "end_portal_frame*", "end-frame", 0x2c4440},
    {"default:dirt", "dirt", "dirt", 0x6a4c34, .density = 1.5f},
    ROCK("basalt", 0x4b4b52), ROCK("scoria", 0x6b4034), ROCK("tuff", 0x8f8474), ROCK("ash", 0x66625f),
    ROCK("mudstone", 0x7a6a58), ROCK("clay", 0x9aa0a8), ROCK("andesite", 0x72787c),
    ROCK("limestone", 0xc0b8a0), ROCK("schist", 0x485450), ROCK("gneiss", 0x98948e),
    ROCK("granite", 0x866c62), ROCK("diorite", 0xa8a8a6), ROCK("gabbro", 0x3c4240),
    {"default:stone_with_coal", "stone_with_coal", "coal-ore", 0x3a3838},
    {"default:stone_with_iron", "stone_with_iron", "iron-ore", 0x9a7058},
    {"default:stone_with_copper", "stone_with_copper", "copper-ore", 0x4c9a84},
    {"default:stone_with_gold", "stone_with_gold", "gold-ore", 0xc8a838},
    {"scoria:crystal", "crystal", "crystal", 0x3c9cdc, 6},
};
/* clang-format on */

static const Entry *look_up(const char *name)
{
    const char *colon = strchr(name, ':');
    for (size_t i = 0; i < G_N_ELEMENTS(catalog); i++)
        if (g_pattern_match_simple(catalog[i].pattern, colon ? colon + 1 : name))
            return &catalog[i];
    return NULL;
}

const char *studio_catalog_name(size_t index)
{
    return index < G_N_ELEMENTS(catalog) ? catalog[index].name : NULL;
}

/* Mineclonia and VoxeLibre keep in mcl_core the nodes that Minetest Game keeps in default. */
static char *mcl_twin(const char *name)
{
    return g_strconcat("mcl_core", strchr(name, ':'), NULL);
}

/* Minetest Game's node, unless the palette has only the other games' one. */
static const char *stand_in(const StudioPalette *palette, const char *name)
{
    g_autofree char *twin = mcl_twin(name);
    const uint8_t id = studio_palette_find(palette, name) ? 0 : studio_palette_find(palette, twin);
    return id ? palette->blocks[id].name : name;
}

bool studio_catalog_is_settled_sand(const StudioBlock *block, const StudioBlock *settled)
{
    return block->motion == STUDIO_MOTION_SAND && g_strcmp0(settled->name, SETTLED_SAND) == 0 &&
           g_str_has_suffix(block->name, "sand");
}

static bool is_ours(const StudioBlock *block)
{
    return g_str_has_prefix(block->name, "scoria:");
}

/* The game's sand that block `id` is the settled form of, or NULL. */
static const StudioBlock *loose_form(const StudioPalette *palette, uint8_t id)
{
    for (int other = 1; other <= STUDIO_MAX_BLOCK_ID; other++) {
        const StudioBlock *block = &palette->blocks[other];
        if (block->settles_to == id && !is_ours(block) &&
            studio_catalog_is_settled_sand(block, &palette->blocks[id]))
            return block;
    }
    return NULL;
}

const char *studio_catalog_game_name(const StudioPalette *palette, uint8_t id)
{
    const StudioBlock *block = &palette->blocks[id];
    if (block->name && !is_ours(block))
        return block->name;
    if (studio_block_is_liquid(block))
        return stand_in(palette, "default:water");
    if (!studio_block_is_solid(block))
        return "air";
    const StudioBlock *loose = loose_form(palette, id);
    if (loose)
        return loose->name;
    return stand_in(palette,
                    g_str_has_suffix(block->name, "sand") ? "default:sand" : "default:stone");
}

bool studio_catalog_is_liquid(const char *name)
{
    const Entry *entry = look_up(name);
    return entry && entry->shape == STUDIO_SHAPE_LIQUID;
}

static void describe(StudioBlock *block, const Entry *entry)
{
    block->texture = entry->texture ? studio_artwork_ref(studio_builtin_art(entry->texture)) : NULL;
    block->color = entry->color;
    block->light = entry->light;
    block->shape = entry->shape;
    block->opaque = !entry->clear;
    block->renewable = entry->renewable;
    block->motion = entry->motion;
    block->flammable = entry->flammable;
    block->quenches = entry->quenches;
    block->destructible = !entry->indestructible;
    block->resistance = entry->resistance;
    block->burn_duration = entry->motion == STUDIO_MOTION_FIRE ? entry->ticks : 0;
    if (entry->flow_distance)
        block->flow_distance = entry->flow_distance;
    if (entry->density > 0)
        block->density = entry->density;
    if (entry->restitution > 0)
        block->restitution = entry->restitution;
}

uint8_t studio_catalog_add(StudioPalette *palette, const char *name, bool *known, GError **error)
{
    const Entry *entry = look_up(name);
    if (known)
        *known = entry != NULL;
    const uint8_t existing = studio_palette_find(palette, name);
    if (existing)
        return existing;

    g_auto(StudioBlock) block = studio_block_plain();
    block.name = g_strdup(name);
    if (entry)
        describe(&block, entry);
    return studio_palette_add(palette, 0, &block, error);
}

/* A block of the kind called `name` for another to turn into. A new one is of that other's game. */
static uint8_t find_or_add(StudioPalette *palette, const char *name, const StudioBlock *other)
{
    const Entry *entry = name ? look_up(name) : NULL;
    if (!entry)
        return 0;
    for (int id = 1; id <= STUDIO_MAX_BLOCK_ID; id++)
        if (palette->blocks[id].name && look_up(palette->blocks[id].name) == entry)
            return (uint8_t)id;
    g_autofree char *twin =
        g_str_has_prefix(other->name, "mcl_") && g_str_has_prefix(name, "default:") ? mcl_twin(name)
                                                                                    : NULL;
    return studio_catalog_add(palette, twin ? twin : name, NULL, NULL);
}

/* Settled sand is written under the name of the sand that it came from, so only one kind may
 * settle to it. Any other stays loose. */
static uint8_t find_settled_form(StudioPalette *palette, const Entry *entry,
                                 const StudioBlock *block)
{
    if (entry->motion != STUDIO_MOTION_SAND)
        return find_or_add(palette, entry->settles_to, block);
    const uint8_t id = studio_catalog_add(palette, entry->settles_to, NULL, NULL);
    const StudioBlock *loose = id ? loose_form(palette, id) : NULL;
    return !loose || loose == block ? id : 0;
}

void studio_catalog_link(StudioPalette *palette, uint8_t id)
{
    StudioBlock *block = &palette->blocks[id];
    const Entry *entry = block->name ? look_up(block->name) : NULL;
    if (!entry || entry->shape != block->shape)
        return;
    block->settles_to = find_settled_form(palette, entry, block);
    block->settle_after_ticks = block->settles_to ? entry->ticks : 0;
    const uint8_t from_source = find_or_add(palette, entry->source_hardens_to, block);
    block->hardens_to = from_source ? find_or_add(palette, entry->hardens_to, block) : 0;
    block->source_hardens_to = block->hardens_to ? from_source : 0;
}

uint8_t studio_catalog_provide(StudioPalette *palette, const char *name, GError **error)
{
    const bool is_new = !studio_palette_find(palette, name);
    const uint8_t id = studio_catalog_add(palette, name, NULL, error);
    if (is_new)
        studio_catalog_link(palette, id);
    return id;
}
