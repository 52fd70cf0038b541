/* What a generator makes rock from: layers, the veins in them, and the ores in those. A plain value
 * that points to nothing; zeroed, it is empty. Blocks are ids in the scene's palette. */
#pragma once

#include <studio/block.h>
#include <studio/space.h>

G_BEGIN_DECLS

enum {
    STUDIO_GEOLOGY_MAX_ENTRIES = 32, /* Of each kind. */
    STUDIO_GEOLOGY_NAME_SIZE = 64,
    STUDIO_MAX_SEED = 1 << 24,
    STUDIO_ANY_HEIGHT = 8192,
};

typedef enum {
    STUDIO_GEOLOGY_LAYER,
    STUDIO_GEOLOGY_VEIN,
    STUDIO_GEOLOGY_ORE,
    STUDIO_GEOLOGY_KIND_COUNT
} StudioGeologyKind;

/* Its bottom is height + gain × a 2D noise. A cell belongs to the highest-set layer that is present
 * and whose bottom is at or below it; under them all is air. */
typedef struct {
    char name[STUDIO_GEOLOGY_NAME_SIZE];
    uint8_t rock;
    float height, gain;
    float limit; /* The layer is absent where its noise exceeds this; 2 is nowhere. */
    int seed;    /* Added to the geology's. */
} StudioLayer;

/* The blobs where a 3D noise exceeds the threshold. */
typedef struct {
    char name[STUDIO_GEOLOGY_NAME_SIZE];
    vec3s spread;
    float threshold;
    int seed;
    int hmin, hmax;  /* Both included. */
    uint32_t layers; /* A bit for each layer that holds it. */
} StudioVein;

/* Where several pass, the highest threshold wins, then the smallest chance, then the first. */
typedef struct {
    uint8_t block;
    float threshold; /* The larger of this and the vein's counts. */
    float chance;
    int vein; /* An index. */
} StudioOre;

typedef struct {
    uint8_t lava, torch, portal, frame;
} StudioCave;

typedef struct {
    int seed;
    StudioCave cave; /* All 0 for solid rock. */
    int counts[STUDIO_GEOLOGY_KIND_COUNT];
    StudioLayer layers[STUDIO_GEOLOGY_MAX_ENTRIES];
    StudioVein veins[STUDIO_GEOLOGY_MAX_ENTRIES];
    StudioOre ores[STUDIO_GEOLOGY_MAX_ENTRIES];
} StudioGeology;

/* A vein for any height, and the others, with usable numbers but no name or block yet. */
STUDIO_API StudioLayer studio_layer_plain(void);
STUDIO_API StudioVein studio_vein_plain(void);
STUDIO_API StudioOre studio_ore_plain(void);

/* These refuse a name that is taken or unknown, and a field that is out of range. `layers` is a
 * NULL-terminated list of names. */
STUDIO_API bool studio_geology_add_layer(StudioGeology *geology, const StudioPalette *palette,
                                         const StudioLayer *layer, GError **error);
STUDIO_API bool studio_geology_add_vein(StudioGeology *geology, const StudioPalette *palette,
                                        const StudioVein *vein, const char *const *layers,
                                        GError **error);
STUDIO_API bool studio_geology_add_ore(StudioGeology *geology, const StudioPalette *palette,
                                       const StudioOre *ore, const char *vein, GError **error);

/* Adds an entry like the one at `index`, or a plain one to an empty list, with a name of
 * its own. */
STUDIO_API bool studio_geology_add_another(StudioGeology *geology, const StudioPalette *palette,
                                           StudioGeologyKind kind, int index, GError **error);

/* A vein takes its ores with it. */
STUDIO_API void studio_geology_remove(StudioGeology *geology, StudioGeologyKind kind, int index);

/* Two entries change places in their list. Layers change heights too. */
STUDIO_API void studio_geology_swap(StudioGeology *geology, StudioGeologyKind kind, int a, int b);

/* An entry's name, which an ore lacks, or else the struct that its fields describe. */
STUDIO_API char *studio_geology_name(StudioGeology *geology, StudioGeologyKind kind, int index);
STUDIO_API void *studio_geology_entry(StudioGeology *geology, StudioGeologyKind kind, int index);

/* The tables from which the window builds its forms. */
STUDIO_API const struct StudioField *studio_geology_fields(StudioGeologyKind kind);
STUDIO_API const struct StudioField *studio_cave_fields(void);

/* Copies text into a name. Text that is too long is left unterminated, and so refused when the
 * entry is added or checked. */
STUDIO_API void studio_geology_copy_name(char name[STUDIO_GEOLOGY_NAME_SIZE], const char *text);

/* The index of the layer or vein of this name, or −1. */
STUDIO_API int studio_geology_find(const StudioGeology *geology, StudioGeologyKind kind,
                                   const char *name);

/* For an entry that was changed in place. */
STUDIO_API bool studio_geology_check(const StudioGeology *geology, const StudioPalette *palette,
                                     StudioGeologyKind kind, int index, GError **error);
STUDIO_API bool studio_geology_equal(const StudioGeology *a, const StudioGeology *b);

/* Eight layers from mudstone down to gabbro, with their veins and ores. Adds the blocks to the
 * palette, which must have room for them. */
STUDIO_API StudioGeology studio_geology_default(StudioPalette *palette, bool with_cave);

static inline bool studio_geology_has_cave(const StudioGeology *geology)
{
    return geology && geology->cave.lava != 0;
}

G_END_DECLS
