/* What a pack can supply, and under which names. The names are in data/texture-names.ini. */
#pragma once

#include <glib.h>

/* The material's roles come first, in their own order. The rest are the textures of blocks. */
enum {
    STUDIO_SLOT_LAVA,
    STUDIO_SLOT_LAVA_FLOWING,
    STUDIO_SLOT_FIRST_BLOCK = 5,
    STUDIO_SLOT_COUNT = 21
};

typedef struct {
    const char *key;
    const char *label; /* Untranslated. */
} StudioSlot;

const StudioSlot *studio_slot(int slot);

GKeyFile *studio_slot_table_new(void);

/* One of a slot's lists, which may be empty. */
GStrv studio_slot_list(GKeyFile *table, int slot, const char *key);

/* The slot's Luanti names with no extension, the one that this game profile uses first. */
GStrv studio_slot_names(GKeyFile *table, int slot, const char *game);
