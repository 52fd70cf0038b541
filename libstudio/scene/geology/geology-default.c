
#include "scene/nodes/block-catalog.h"

#include <studio/geology.h>

/* Thin, and light and dark in turn, so that a cave's walls show several. */
static const StudioLayer layers[] = {
    {.name = "mudstone", .height = 10.5f, .gain = 2.2f, .limit = 2, .seed = 10},
    {.name = "andesite", .height = 8, .gain = 1.8f, .limit = 2, .seed = 20},
    {.name = "schist", .height = 6, .gain = 1.6f, .limit = 2, .seed = 30},
    {.name = "gneiss", .height = 3.5f, .gain = 1.5f, .limit = 2, .seed = 40},
    {.name = "granite", .height = 0, .gain = 1.5f, .limit = 2, .seed = 50},
    {.name = "diorite", .height = -4, .gain = 2, .limit = 0.9f, .seed = 60},
    {.name = "basalt", .height = -8, .gain = 3, .limit = 2, .seed = 70},
    {.name = "gabbro", .height = -STUDIO_ANY_HEIGHT, .gain = 0, .limit = 2, .seed = 80},
};

static const struct {
    const char *name;
    const char *layers[4];
    vec3s spread;
    float threshold;
} veins[] = {
    {.name = "clay", .layers = {"mudstone"}, .spread = {{12, 4, 12}}, .threshold = 0.45f},
    {.name = "coal",
     .layers = {"mudstone", "andesite"},
     .spread = {{9, 2.5f, 9}},
     .threshold = 0.62f},
    {.name = "limestone", .layers = {"andesite"}, .spread = {{14, 4, 14}}, .threshold = 0.35f},
    {.name = "iron", .layers = {"gneiss", "diorite"}, .spread = {{5, 4, 5}}, .threshold = 0.58f},
    {.name = "copper", .layers = {"schist", "basalt"}, .spread = {{5, 4, 5}}, .threshold = 0.55f},
    {.name = "gold", .layers = {"granite", "gabbro"}, .spread = {{4, 4, 4}}, .threshold = 0.78f},
};

static const struct {
    const char *vein, *block;
    float threshold, chance;
} ores[] = {
    {.vein = "clay", .block = "scoria:clay", .threshold = -2, .chance = 1},
    {.vein = "coal", .block = "default:stone_with_coal", .threshold = -2, .chance = 0.85f},
    {.vein = "limestone", .block = "scoria:limestone", .threshold = -2, .chance = 1},
    {.vein = "iron", .block = "default:stone_with_iron", .threshold = -2, .chance = 0.7f},
    {.vein = "copper", .block = "default:stone_with_copper", .threshold = -2, .chance = 0.7f},
    {.vein = "copper", .block = "scoria:crystal", .threshold = 0.9f, .chance = 0.08f},
    {.vein = "gold", .block = "default:stone_with_gold", .threshold = -2, .chance = 0.6f},
};

StudioGeology studio_geology_default(StudioPalette *palette, bool with_cave)
{
    StudioGeology geology = {.seed = 1};
    for (size_t i = 0; i < G_N_ELEMENTS(layers); i++) {
        g_autofree char *rock = g_strconcat("scoria:", layers[i].name, NULL);
        StudioLayer layer = layers[i];
        layer.rock = studio_catalog_provide(palette, rock, NULL);
        studio_geology_add_layer(&geology, palette, &layer, NULL);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(veins); i++) {
        StudioVein vein = studio_vein_plain();
        g_strlcpy(vein.name, veins[i].name, sizeof vein.name);
        vein.spread = veins[i].spread;
        vein.threshold = veins[i].threshold;
        vein.seed = 100 * ((int)i + 1);
        studio_geology_add_vein(&geology, palette, &vein, veins[i].layers, NULL);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(ores); i++) {
        const StudioOre ore = {.block = studio_catalog_provide(palette, ores[i].block, NULL),
                               .threshold = ores[i].threshold,
                               .chance = ores[i].chance};
        studio_geology_add_ore(&geology, palette, &ore, ores[i].vein, NULL);
    }
    if (with_cave) {
        geology.cave.lava = studio_catalog_provide(palette, "default:lava", NULL);
        geology.cave.torch = studio_catalog_provide(palette, "default:torch", NULL);
        geology.cave.portal = studio_catalog_provide(palette, "mcl_portals:portal", NULL);
        geology.cave.frame = studio_catalog_provide(palette, "default:obsidian", NULL);
    }
    return geology;
}
