#include "pack/slots.h"

#include "base/file.h"
#include "config.h"

#include <glib/gi18n-lib.h>

static const StudioSlot slots[] = {
    {"lava", N_("Lava")},
    {"lava_flowing", N_("Flowing lava")},
    {"nether", N_("Nether portal")},
    {"end", N_("End portal")},
    {"lava_mask", N_("Crust mask")},
    {"water", N_("Water")},
    {"fire", N_("Fire")},
    {"torch", N_("Torch")},
    {"stone", N_("Stone")},
    {"cobble", N_("Cobble")},
    {"stonebrick", N_("Stone brick")},
    {"basalt", N_("Basalt")},
    {"scoria", N_("Scoria or netherrack")},
    {"tuff", N_("Tuff")},
    {"ash", N_("Ash or gravel")},
    {"obsidian", N_("Obsidian")},
    {"sand", N_("Sand")},
    {"dirt", N_("Dirt")},
    {"wood", N_("Wood")},
    {"glass", N_("Glass")},
    {"end_portal_frame", N_("End portal frame")},
};

G_STATIC_ASSERT(G_N_ELEMENTS(slots) == STUDIO_SLOT_COUNT);

const StudioSlot *studio_slot(int slot)
{
    return &slots[slot];
}

GKeyFile *studio_slot_table_new(void)
{
    GKeyFile *table = g_key_file_new();
    g_autoptr(GBytes) text = studio_file_builtin("texture-names.ini");
    const gboolean read = g_key_file_load_from_bytes(table, text, G_KEY_FILE_NONE, NULL);
    g_assert(read);
    return table;
}

GStrv studio_slot_list(GKeyFile *table, int slot, const char *key)
{
    GStrv list = g_key_file_get_string_list(table, slots[slot].key, key, NULL, NULL);
    return list ? list : g_new0(char *, 1);
}

GStrv studio_slot_names(GKeyFile *table, int slot, const char *game)
{
    GStrv names = studio_slot_list(table, slot, "luanti");
    g_autofree char *own = g_key_file_get_string(table, slots[slot].key, game, NULL);
    for (char **name = names; own && *name; name++) {
        if (g_str_equal(*name, own)) {
            char *first = *name;
            memmove(names + 1, names, (size_t)(name - names) * sizeof *names);
            names[0] = first;
        }
    }
    return names;
}
