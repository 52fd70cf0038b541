#include "scene/generate/geology.h"

#include "scene/nodes/block-catalog.h"

/* Thin, and light and dark in turn, so that a cave's walls show several. */
static const StudioLayer layers[] = {
    {"mudstone", .height = 10.5f, 2.2f, 2, 10}, {"andesite", .height = 8, 1.8f, 2, 20},
    {"schist", .height = 6, 1.6f, 2, 30},       {"gneiss", .height = 3.5f, 1.5f, 2, 40},
    {"granite", .height = 0, 1.5f, 2, 50},      {"diorite", .height = -4, 2, 0.9f, 60},
    {"basalt", .height = -8, 3, 2, 70},         {"gabbro", .height = -STUDIO_ANY_HEIGHT, 0, 2, 80},
};

static const struct {
    const char *name;
    const char *layers[4];
    vec3s spread;
    float threshold;
} veins[] = {
    {"clay", {"mudstone"}, {{12, 4, 12}}, 0.45f},
    {"coal", {"mudstone", "andesite"}, {{9, 2.5f, 9}}, 0.62f},
    {"limestone", {"andesite"}, {{14, 4, 14}}, 0.35f},
    {"iron", {"gneiss", "diorite"}, {{5, 4, 5}}, 0.58f},
    {"copper", {"schist", "basalt"}, {{5, 4, 5}}, 0.55f},
    {"gold", {"granite", "gabbro"}, {{4, 4, 4}}, 0.78f},
};

static const struct {
    const char *vein, *block;
    float threshold, chance;
} ores[] = {
    {"clay", "scoria:clay", -2, 1},
    {"coal", "default:stone_with_coal", -2, 0.85f},
    {"limestone", "scoria:limestone", -2, 1},
    {"iron", "default:stone_with_iron", -2, 0.7f},
    {"copper", "default:stone_with_copper", -2, 0.7f},
    {"copper", "scoria:crystal", 0.9f, 0.08f},
    {"gold", "default:stone_with_gold", -2, 0.6f},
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
        const StudioOre ore = {studio_catalog_provide(palette, ores[i].block, NULL),
                               ores[i].threshold, ores[i].chance};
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
