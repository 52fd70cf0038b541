#include "export/pack-names-private.h"

#include "pack/lava-names-private.h"

static StudioPackNames names_new(void)
{
    StudioPackNames names = {0};
    for (size_t role = 0; role < G_N_ELEMENTS(names.of); role++)
        names.of[role] = g_ptr_array_new_with_free_func(g_free);
    return names;
}

void studio_pack_names_clear(StudioPackNames *names)
{
    for (size_t role = 0; role < G_N_ELEMENTS(names->of); role++)
        g_ptr_array_unref(names->of[role]);
}

static void add(StudioPackNames *names, StudioRole role, const char *name, const char *suffix)
{
    if (name)
        g_ptr_array_add(names->of[role], g_strconcat(name, suffix, NULL));
}

StudioPackNames studio_pack_names_of_lava(const StudioLava *lava)
{
    StudioPackNames names = names_new();
    add(&names, STUDIO_ROLE_LAVA, lava->source_name, "");
    add(&names, STUDIO_ROLE_LAVA_FLOWING, lava->flowing_name, "");
    return names;
}

/* The pack's lava that the material's stands for, if no profile has its names. */
static const StudioLava *find_own_lava(const StudioKit *kit)
{
    const GPtrArray *found = kit->pack->findings[STUDIO_ROLE_LAVA].candidates;
    const StudioLava *first = studio_pack_lava_of(kit->pack, found->len ? found->pdata[0] : NULL);
    if (!first || first->game)
        return NULL;
    const StudioKitSlot *slot = &kit->slots[STUDIO_ROLE_LAVA];
    const StudioLava *chosen = studio_pack_lava_of(kit->pack, slot->in_pack ? slot->path : NULL);
    return chosen && !chosen->game ? chosen : first;
}

static bool is_a_profiles(GKeyFile *table, const char *source)
{
    bool found = false;
    for (const StudioChoice *game = studio_setting(STUDIO_GAME_PROFILE)->choices; game->name;
         game++) {
        g_auto(GStrv) stems = studio_slot_names(table, STUDIO_ROLE_LAVA, game->name);
        found |= g_str_equal(stems[0], source);
    }
    return found;
}

/* A name counts if it has a mod's prefix, and only the characters that a server may send. */
static void add_images_names(StudioPackNames *names, GKeyFile *table,
                             const StudioMaterial *material)
{
    g_autoptr(GPtrArray) stems = g_ptr_array_new_with_free_func(g_free);
    for (StudioRole role = STUDIO_ROLE_LAVA; role <= STUDIO_ROLE_LAVA_FLOWING; role++) {
        const StudioArtwork *artwork = studio_material_get_artwork(material, role);
        if (artwork &&
            g_regex_match_simple("^[\\w-]+_lava[\\w-]*\\.\\w+\\z", artwork->name, G_REGEX_RAW, 0))
            g_ptr_array_add(stems, g_strndup(artwork->name, strcspn(artwork->name, ".")));
        else if (role == STUDIO_ROLE_LAVA)
            return;
    }
    const char *source = stems->pdata[0];
    g_autoptr(GPtrArray) lavas = studio_lava_names_pair(table, stems);
    for (guint i = 0; i < lavas->len; i++) {
        const StudioLavaNames *lava = lavas->pdata[i];
        if (!g_str_equal(lava->source, source) || is_a_profiles(table, source))
            continue;
        add(names, STUDIO_ROLE_LAVA, lava->source, ".png");
        add(names, STUDIO_ROLE_LAVA_FLOWING, lava->flowing, ".png");
    }
}

StudioPackNames studio_pack_names_choose(const StudioKit *kit, const StudioMaterial *material)
{
    g_autoptr(GKeyFile) table = studio_slot_table_new();
    const StudioLava *own = kit->pack ? find_own_lava(kit) : NULL;
    StudioPackNames names = own ? studio_pack_names_of_lava(own) : names_new();
    if (!kit->pack)
        add_images_names(&names, table, material);

    /* A remark means that override.txt may have put this lava in the place of a profile's. */
    const bool only_own = own && !studio_material_get_chosen_game(material) &&
                          !kit->pack->findings[STUDIO_ROLE_LAVA].remark;
    const char *game = studio_setting(STUDIO_GAME_PROFILE)
                           ->choices[studio_material_get_int(material, STUDIO_GAME_PROFILE)]
                           .name;
    names.game = only_own ? NULL : game;
    for (StudioRole role = only_own ? STUDIO_ROLE_NETHER : 0; role <= STUDIO_ROLE_END; role++) {
        g_auto(GStrv) stems = studio_slot_names(table, (int)role, game);
        add(&names, role, stems[0], ".png");
    }
    return names;
}
