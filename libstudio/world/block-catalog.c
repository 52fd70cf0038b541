#include "world/block-catalog.h"

typedef struct {
    const char *pattern; /* A glob for the part of the name after the colon. */
    const char *texture;
    uint32_t color;
    int light;
    StudioShape shape;
    bool clear;
    bool renewable;
} Entry;

static const Entry catalog[] = {
    {"*lava", .color = 0xff6a10, .light = 13, .shape = STUDIO_SHAPE_LIQUID},
    {"*water", "water", 0x2a6fb0, .shape = STUDIO_SHAPE_LIQUID, .clear = true, .renewable = true},
    {"torch*", "torch", 0xffc050, .light = 12, .shape = STUDIO_SHAPE_TORCH, .clear = true},
    {"portal", .color = 0x6a1cc0, .light = 11, .shape = STUDIO_SHAPE_NETHER_SHEET, .clear = true},
    {"portal_end", .color = 0x06141c, .light = 14, .shape = STUDIO_SHAPE_END_SHEET, .clear = true},
    {"end_portal_frame*", "end-frame", .color = 0x2c4440},
    {"glass", "glass", 0xcfe6ee, .clear = true},
    {"stone", "stone", .color = 0x7d7a78},
    {"cobble", "cobble", .color = 0x74716e},
    {"stonebrick", "bricks", .color = 0x827d76},
    {"basalt", "basalt", .color = 0x4b4b52},
    {"scoria", "scoria", .color = 0x6b4034},
    {"tuff", "tuff", .color = 0x8f8474},
    {"ash", "ash", .color = 0x66625f},
    {"obsidian", "obsidian", .color = 0x221a30},
    {"sand", "sand", .color = 0xcdbb8c},
    {"dirt", "dirt", .color = 0x6a4c34},
    {"wood", "wood", .color = 0x96703f},
};

static const Entry *look_up(const char *name)
{
    const char *colon = strchr(name, ':');
    for (size_t i = 0; i < G_N_ELEMENTS(catalog); i++)
        if (g_pattern_match_simple(catalog[i].pattern, colon ? colon + 1 : name))
            return &catalog[i];
    return NULL;
}

bool studio_catalog_is_liquid(const char *name)
{
    const Entry *entry = look_up(name);
    return entry && entry->shape == STUDIO_SHAPE_LIQUID;
}

int studio_catalog_find_slot(const char *name)
{
    const Entry *entry = look_up(name);
    for (int slot = STUDIO_ROLE_COUNT; entry && slot < STUDIO_SLOT_COUNT; slot++)
        if (look_up(studio_slot(slot)->key) == entry)
            return slot;
    return -1;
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
    if (entry) {
        block.texture = entry->texture ? studio_artwork_new_builtin(entry->texture) : NULL;
        block.color = entry->color;
        block.light = entry->light;
        block.shape = entry->shape;
        block.opaque = !entry->clear;
        block.renewable = entry->renewable;
    }
    return studio_palette_add(palette, 0, &block, error);
}
