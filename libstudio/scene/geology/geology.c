
#include "base/error.h"
#include "config.h"
#include "scene/nodes/block.h"

#include <glib/gi18n-lib.h>
#include <studio/geology.h>

#define SEED(Record)                                                                               \
    {                                                                                              \
        .key = "seed", .label = N_("Seed"), .help = N_("Added to the scene’s seed"),               \
        .offset = offsetof(Record, seed), .type = STUDIO_FIELD_INTEGER, .min = -STUDIO_MAX_SEED,   \
        .max = STUDIO_MAX_SEED                                                                     \
    }
#define SPREAD(text, axis)                                                                         \
    {                                                                                              \
        .key = "spread", .label = (text), .help = N_("A larger spread gives larger, rarer veins"), \
        .offset = offsetof(StudioVein, spread.raw[axis]), .type = STUDIO_FIELD_NUMBER, .min = 1,   \
        .max = 10000, .slide_min = 1, .slide_max = 64, .part = (axis) + 1                          \
    }

static const StudioField layer_fields[] = {
    {.key = "rock",
     .label = N_("Rock"),
     .help = N_("What the layer is made of"),
     .offset = offsetof(StudioLayer, rock),
     .type = STUDIO_FIELD_BLOCK},
    {.key = "height",
     .label = N_("Height"),
     .help = N_("Where its bottom lies"),
     .offset = offsetof(StudioLayer, height),
     .type = STUDIO_FIELD_NUMBER,
     .min = -STUDIO_ANY_HEIGHT,
     .max = STUDIO_ANY_HEIGHT,
     .slide_min = -24,
     .slide_max = 24},
    {.key = "gain",
     .label = N_("Waviness"),
     .help = N_("How far the noise moves its bottom"),
     .offset = offsetof(StudioLayer, gain),
     .type = STUDIO_FIELD_NUMBER,
     .min = -1000,
     .max = 1000,
     .slide_min = 0,
     .slide_max = 12},
    {.key = "limit",
     .label = N_("Limit"),
     .help = N_("The layer is absent where its noise exceeds this; 2 is nowhere"),
     .offset = offsetof(StudioLayer, limit),
     .type = STUDIO_FIELD_NUMBER,
     .min = -2,
     .max = 2,
     .slide_min = -2,
     .slide_max = 2},
    SEED(StudioLayer),
    {0},
};

static const StudioField vein_fields[] = {
    {.key = "threshold",
     .label = N_("Threshold"),
     .help = N_("2 is never, 1 very rare, and 0 half the rock"),
     .offset = offsetof(StudioVein, threshold),
     .type = STUDIO_FIELD_NUMBER,
     .min = -2,
     .max = 2,
     .slide_min = -2,
     .slide_max = 2},
    SPREAD(N_("Spread in x"), 0),
    SPREAD(N_("Spread in y"), 1),
    SPREAD(N_("Spread in z"), 2),
    {.key = "hmin",
     .label = N_("Lowest"),
     .help = N_("The lowest height at which it is found"),
     .offset = offsetof(StudioVein, hmin),
     .type = STUDIO_FIELD_INTEGER,
     .min = -STUDIO_ANY_HEIGHT,
     .max = STUDIO_ANY_HEIGHT},
    {.key = "hmax",
     .label = N_("Highest"),
     .help = N_("The highest height at which it is found"),
     .offset = offsetof(StudioVein, hmax),
     .type = STUDIO_FIELD_INTEGER,
     .min = -STUDIO_ANY_HEIGHT,
     .max = STUDIO_ANY_HEIGHT},
    SEED(StudioVein),
    {0},
};

static const StudioField ore_fields[] = {
    {.key = "block",
     .label = N_("Block"),
     .help = N_("What is placed"),
     .offset = offsetof(StudioOre, block),
     .type = STUDIO_FIELD_BLOCK},
    {.key = "threshold",
     .label = N_("Threshold"),
     .help = N_("−2 is all of the vein; higher keeps to its middle"),
     .offset = offsetof(StudioOre, threshold),
     .type = STUDIO_FIELD_NUMBER,
     .min = -2,
     .max = 2,
     .slide_min = -2,
     .slide_max = 2},
    {.key = "chance",
     .label = N_("Chance"),
     .help = N_("The share of those cells that get it"),
     .offset = offsetof(StudioOre, chance),
     .type = STUDIO_FIELD_NUMBER,
     .min = 0,
     .max = 1,
     .slide_min = 0,
     .slide_max = 1},
    {0},
};

static const StudioField cave_fields[] = {
    {.key = "lava", .offset = offsetof(StudioCave, lava), .type = STUDIO_FIELD_BLOCK},
    {.key = "torch", .offset = offsetof(StudioCave, torch), .type = STUDIO_FIELD_BLOCK},
    {.key = "portal", .offset = offsetof(StudioCave, portal), .type = STUDIO_FIELD_BLOCK},
    {.key = "frame", .offset = offsetof(StudioCave, frame), .type = STUDIO_FIELD_BLOCK},
    {0},
};

static const struct {
    const StudioField *fields;
    size_t offset, size;
} kinds[] = {
    [STUDIO_GEOLOGY_LAYER] = {.fields = layer_fields,
                              .offset = offsetof(StudioGeology, layers),
                              .size = sizeof(StudioLayer)},
    [STUDIO_GEOLOGY_VEIN] = {.fields = vein_fields,
                             .offset = offsetof(StudioGeology, veins),
                             .size = sizeof(StudioVein)},
    [STUDIO_GEOLOGY_ORE] = {.fields = ore_fields,
                            .offset = offsetof(StudioGeology, ores),
                            .size = sizeof(StudioOre)},
};

G_STATIC_ASSERT(offsetof(StudioLayer, name) == 0 && offsetof(StudioVein, name) == 0);

StudioLayer studio_layer_plain(void)
{
    return (StudioLayer){.gain = 2, .limit = 2};
}

StudioVein studio_vein_plain(void)
{
    return (StudioVein){.spread = {{8, 8, 8}},
                        .threshold = 0.5f,
                        .hmin = -STUDIO_ANY_HEIGHT,
                        .hmax = STUDIO_ANY_HEIGHT};
}

StudioOre studio_ore_plain(void)
{
    return (StudioOre){.threshold = -2, .chance = 1};
}

const StudioField *studio_geology_fields(StudioGeologyKind kind)
{
    return kinds[kind].fields;
}

const StudioField *studio_cave_fields(void)
{
    return cave_fields;
}

static const char *entry_of(const StudioGeology *geology, StudioGeologyKind kind, int index)
{
    return (const char *)geology + kinds[kind].offset + kinds[kind].size * (size_t)index;
}

void *studio_geology_entry(StudioGeology *geology, StudioGeologyKind kind, int index)
{
    return (void *)entry_of(geology, kind, index);
}

char *studio_geology_name(StudioGeology *geology, StudioGeologyKind kind, int index)
{
    return kind == STUDIO_GEOLOGY_ORE ? NULL : studio_geology_entry(geology, kind, index);
}

void studio_geology_copy_name(char name[STUDIO_GEOLOGY_NAME_SIZE], const char *text)
{
    memcpy(name, text, MIN(strlen(text) + 1, STUDIO_GEOLOGY_NAME_SIZE));
}

int studio_geology_find(const StudioGeology *geology, StudioGeologyKind kind, const char *name)
{
    for (int i = 0; i < geology->counts[kind]; i++)
        if (g_str_equal(entry_of(geology, kind, i), name))
            return i;
    return -1;
}

bool studio_geology_check(const StudioGeology *geology, const StudioPalette *palette,
                          StudioGeologyKind kind, int index, GError **error)
{
    const char *entry = entry_of(geology, kind, index);
    if (kind != STUDIO_GEOLOGY_ORE && (!entry[0] || !memchr(entry, 0, STUDIO_GEOLOGY_NAME_SIZE)))
        return studio_fail(error, STUDIO_ERROR_INVALID, _("“name” must be 1 to %d bytes long"),
                           STUDIO_GEOLOGY_NAME_SIZE - 1);
    for (int i = 0; kind != STUDIO_GEOLOGY_ORE && i < geology->counts[kind]; i++)
        if (i != index && g_str_equal(entry_of(geology, kind, i), entry))
            return studio_fail(error, STUDIO_ERROR_INVALID, _("“name” %s is used twice"), entry);
    return studio_palette_check_fields(palette, kinds[kind].fields, entry, error);
}

static bool add(StudioGeology *geology, const StudioPalette *palette, StudioGeologyKind kind,
                const void *entry, GError **error)
{
    const int index = geology->counts[kind];
    if (index == STUDIO_GEOLOGY_MAX_ENTRIES)
        return studio_fail(error, STUDIO_ERROR_TOO_LARGE,
                           _("There may be %d layers, veins and ores each, at most"),
                           STUDIO_GEOLOGY_MAX_ENTRIES);
    memcpy(studio_geology_entry(geology, kind, index), entry, kinds[kind].size);
    const bool good = studio_geology_check(geology, palette, kind, index, error);
    geology->counts[kind] += good;
    return good;
}

bool studio_geology_add_layer(StudioGeology *geology, const StudioPalette *palette,
                              const StudioLayer *layer, GError **error)
{
    return add(geology, palette, STUDIO_GEOLOGY_LAYER, layer, error);
}

bool studio_geology_add_vein(StudioGeology *geology, const StudioPalette *palette,
                             const StudioVein *vein, const char *const *layers, GError **error)
{
    StudioVein linked = *vein;
    linked.layers = 0;
    for (const char *const *name = layers; *name; name++) {
        const int layer = studio_geology_find(geology, STUDIO_GEOLOGY_LAYER, *name);
        if (layer < 0)
            return studio_fail(error, STUDIO_ERROR_INVALID, _("There is no layer called “%s”"),
                               *name);
        linked.layers |= 1U << layer;
    }
    return add(geology, palette, STUDIO_GEOLOGY_VEIN, &linked, error);
}

bool studio_geology_add_ore(StudioGeology *geology, const StudioPalette *palette,
                            const StudioOre *ore, const char *vein, GError **error)
{
    StudioOre linked = *ore;
    linked.vein = studio_geology_find(geology, STUDIO_GEOLOGY_VEIN, vein);
    if (linked.vein < 0)
        return studio_fail(error, STUDIO_ERROR_INVALID, _("There is no vein called “%s”"), vein);
    return add(geology, palette, STUDIO_GEOLOGY_ORE, &linked, error);
}

bool studio_geology_add_another(StudioGeology *geology, const StudioPalette *palette,
                                StudioGeologyKind kind, int index, GError **error)
{
    const bool is_first = geology->counts[kind] == 0;
    StudioLayer layer = is_first ? studio_layer_plain() : geology->layers[index];
    StudioVein vein = is_first ? studio_vein_plain() : geology->veins[index];
    StudioOre ore = is_first ? studio_ore_plain() : geology->ores[index];
    for (int id = STUDIO_MAX_BLOCK_ID; is_first && id > 0; id--)
        if (palette->blocks[id].name)
            layer.rock = ore.block = (uint8_t)id;
    if (kind == STUDIO_GEOLOGY_ORE && geology->counts[STUDIO_GEOLOGY_VEIN] == 0)
        return studio_fail(error, STUDIO_ERROR_INVALID, _("An ore needs a vein to lie in"));
    if (kind == STUDIO_GEOLOGY_ORE)
        return add(geology, palette, kind, &ore, error);

    char *name = kind == STUDIO_GEOLOGY_LAYER ? layer.name : vein.name;
    int number = geology->counts[kind];
    do
        g_snprintf(name, STUDIO_GEOLOGY_NAME_SIZE, "%s %d",
                   kind == STUDIO_GEOLOGY_LAYER ? "layer" : "vein", ++number);
    while (studio_geology_find(geology, kind, name) >= 0);
    layer.seed = vein.seed = 1000 * number;
    layer.height = fminf(layer.height + 1, STUDIO_ANY_HEIGHT);
    return add(geology, palette, kind, name, error);
}

static void swap_entries(StudioGeology *geology, StudioGeologyKind kind, int a, int b)
{
    g_autofree void *kept = g_memdup2(entry_of(geology, kind, a), kinds[kind].size);
    memmove(studio_geology_entry(geology, kind, a), entry_of(geology, kind, b), kinds[kind].size);
    memcpy(studio_geology_entry(geology, kind, b), kept, kinds[kind].size);

    for (int i = 0; i < STUDIO_GEOLOGY_MAX_ENTRIES; i++) {
        uint32_t *layers = &geology->veins[i].layers;
        int *vein = &geology->ores[i].vein;
        if (kind == STUDIO_GEOLOGY_LAYER && (*layers >> a & 1) != (*layers >> b & 1))
            *layers ^= 1U << a | 1U << b;
        if (kind == STUDIO_GEOLOGY_VEIN && (*vein == a || *vein == b))
            *vein = a + b - *vein;
    }
}

void studio_geology_swap(StudioGeology *geology, StudioGeologyKind kind, int a, int b)
{
    swap_entries(geology, kind, a, b);
    if (kind == STUDIO_GEOLOGY_LAYER) {
        const float height = geology->layers[a].height;
        geology->layers[a].height = geology->layers[b].height;
        geology->layers[b].height = height;
    }
}

void studio_geology_remove(StudioGeology *geology, StudioGeologyKind kind, int index)
{
    const int last = --geology->counts[kind];
    for (int i = index; i < last; i++)
        swap_entries(geology, kind, i, i + 1);
    for (int i = 0; kind == STUDIO_GEOLOGY_LAYER && i < STUDIO_GEOLOGY_MAX_ENTRIES; i++)
        geology->veins[i].layers &= ~(1U << last);
    for (int i = geology->counts[STUDIO_GEOLOGY_ORE] - 1; kind == STUDIO_GEOLOGY_VEIN && i >= 0;
         i--)
        if (geology->ores[i].vein == last)
            studio_geology_remove(geology, STUDIO_GEOLOGY_ORE, i);
}

static bool same_entry(const StudioGeology *a, const StudioGeology *b, StudioGeologyKind kind,
                       int i)
{
    if (!studio_fields_equal(kinds[kind].fields, entry_of(a, kind, i), entry_of(b, kind, i)))
        return false;
    if (kind == STUDIO_GEOLOGY_ORE)
        return a->ores[i].vein == b->ores[i].vein;
    return g_str_equal(entry_of(a, kind, i), entry_of(b, kind, i)) &&
           (kind == STUDIO_GEOLOGY_LAYER || a->veins[i].layers == b->veins[i].layers);
}

bool studio_geology_equal(const StudioGeology *a, const StudioGeology *b)
{
    if (!a || !b)
        return a == b;
    bool same = a->seed == b->seed && studio_fields_equal(cave_fields, &a->cave, &b->cave) &&
                memcmp(a->counts, b->counts, sizeof a->counts) == 0;
    for (StudioGeologyKind kind = 0; kind < STUDIO_GEOLOGY_KIND_COUNT; kind++)
        for (int i = 0; same && i < a->counts[kind]; i++)
            same = same_entry(a, b, kind, i);
    return same;
}
