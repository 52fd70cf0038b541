#include "material/material.h"

#include "base/error.h"
#include "config.h"
#include "material/setting-value.h"

#include <glib/gi18n-lib.h>

struct StudioMaterial {
    StudioArtwork *artwork[STUDIO_ROLE_COUNT];
    StudioArtwork *drawn[STUDIO_ROLE_COUNT];
    double values[STUDIO_SETTING_COUNT];
    bool is_set[STUDIO_SETTING_COUNT];
};

static const StudioRoleInfo roles[STUDIO_ROLE_COUNT] = {
    [STUDIO_ROLE_LAVA] = {"lava", N_("Lava"), N_("The game draws frame 1 only"), "lava-rocky"},
    [STUDIO_ROLE_LAVA_FLOWING] = {"lava_flowing", N_("Flowing lava"),
                                  N_("Never drawn: it only colours the lamps of flowing cells"),
                                  NULL},
    [STUDIO_ROLE_NETHER] = {"nether", N_("Nether portal"),
                            N_("The game reads its alpha and 18 % of its colour"), "nether"},
    [STUDIO_ROLE_END] = {"end", N_("End portal"),
                         N_("The game draws only its outline, and gives its hue to the light"),
                         "end"},
};

StudioMaterial *studio_material_new(void)
{
    StudioMaterial *material = g_new0(StudioMaterial, 1);
    for (StudioRole role = 0; role < STUDIO_ROLE_COUNT; role++) {
        if (roles[role].builtin) {
            g_autoptr(StudioArtwork) artwork = studio_artwork_new_builtin(roles[role].builtin);
            studio_material_set_artwork(material, role, artwork);
        }
    }
    return material;
}

StudioMaterial *studio_material_copy(const StudioMaterial *material)
{
    StudioMaterial *copy = g_memdup2(material, sizeof *material);
    for (StudioRole role = 0; role < STUDIO_ROLE_COUNT; role++) {
        studio_artwork_ref(copy->artwork[role]);
        studio_artwork_ref(copy->drawn[role]);
    }
    return copy;
}

void studio_material_free(StudioMaterial *material)
{
    if (!material)
        return;
    for (StudioRole role = 0; role < STUDIO_ROLE_COUNT; role++) {
        studio_artwork_unref(material->artwork[role]);
        studio_artwork_unref(material->drawn[role]);
    }
    g_free(material);
}

const StudioRoleInfo *studio_role(StudioRole role)
{
    return &roles[role];
}

bool studio_role_guess(const char *name, StudioRole *role)
{
    /* The first match wins. A bare "portal" may be either portal, or neither. */
    static const struct {
        const char *pattern;
        StudioRole role;
    } names[] = {
        {"(lava|magma).?flow|flow(ing)?.?(lava|magma)", STUDIO_ROLE_LAVA_FLOWING},
        {"lava|magma", STUDIO_ROLE_LAVA},
        {"(^|[^a-z])end.?portal|portal.?end([^a-z]|$)|^end\\.png$", STUDIO_ROLE_END},
        {"nether.?portal|portal.?nether|^mcl_portals_portal|^nether\\.png$", STUDIO_ROLE_NETHER},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        *role = names[i].role;
        if (g_regex_match_simple(names[i].pattern, name, G_REGEX_CASELESS, 0))
            return true;
    }
    return false;
}

static void reduce_for_tier(StudioMaterial *material, StudioRole role)
{
    g_clear_pointer(&material->drawn[role], studio_artwork_unref);
    if (!material->artwork[role])
        return;
    const StudioProfile *profile = studio_material_get_profile(material);
    const int frames[STUDIO_ROLE_COUNT] = {
        [STUDIO_ROLE_LAVA] = profile->lava_source_frames,
        [STUDIO_ROLE_LAVA_FLOWING] = profile->lava_flowing_frames,
        [STUDIO_ROLE_NETHER] = STUDIO_SERVER_PORTAL_FRAMES,
        [STUDIO_ROLE_END] = STUDIO_SERVER_PORTAL_FRAMES,
    };
    material->drawn[role] = studio_artwork_reduce(material->artwork[role], STUDIO_SERVER_TILE_SIZE,
                                                  STUDIO_SERVER_TILE_SIZE * frames[role],
                                                  studio_material_get_tier(material)->size_cap);
}

void studio_material_set_artwork(StudioMaterial *material, StudioRole role, StudioArtwork *artwork)
{
    g_return_if_fail(artwork || !roles[role].builtin);
    StudioArtwork *old = material->artwork[role];
    material->artwork[role] = studio_artwork_ref(artwork);
    studio_artwork_unref(old);
    reduce_for_tier(material, role);
}

StudioArtwork *studio_material_get_artwork(const StudioMaterial *material, StudioRole role)
{
    return material->artwork[role];
}

StudioArtwork *studio_material_get_drawn(const StudioMaterial *material, StudioRole role)
{
    return material->drawn[role] ? material->drawn[role] : material->drawn[STUDIO_ROLE_LAVA];
}

/* For the settings that follow nothing. */
static double get_plain(const StudioMaterial *material, StudioSettingId id)
{
    return material->is_set[id] ? material->values[id] : studio_setting(id)->initial;
}

const StudioProfile *studio_material_get_profile(const StudioMaterial *material)
{
    return studio_profile((StudioProfileId)get_plain(material, STUDIO_GAME_PROFILE));
}

const StudioTier *studio_material_get_tier(const StudioMaterial *material)
{
    return studio_tier((StudioTierId)get_plain(material, STUDIO_GAME_TIER));
}

double studio_material_get_default(const StudioMaterial *material, StudioSettingId id)
{
    const StudioCrust *measured = &material->drawn[STUDIO_ROLE_LAVA]->calibration.crust;
    switch (id) {
    case STUDIO_LAVA_CRUST_LOW:
        return measured->low;
    case STUDIO_LAVA_CRUST_HIGH:
        return measured->high;
    case STUDIO_LAVA_CRUST_STRENGTH:
        return measured->strength;
    case STUDIO_LAVA_LIGHT_LEVEL:
        return studio_material_get_profile(material)->lava_light_level;
    default:
        return studio_setting(id)->initial;
    }
}

double studio_material_get(const StudioMaterial *material, StudioSettingId id)
{
    return material->is_set[id] ? material->values[id] : studio_material_get_default(material, id);
}

bool studio_material_is_set(const StudioMaterial *material, StudioSettingId id)
{
    return material->is_set[id];
}

static void store(StudioMaterial *material, StudioSettingId id, double value, bool is_set)
{
    const bool changed = value != studio_material_get(material, id);
    material->values[id] = value;
    material->is_set[id] = is_set;
    if (changed && studio_setting(id)->group == STUDIO_GROUP_GAME)
        for (StudioRole role = 0; role < STUDIO_ROLE_COUNT; role++)
            reduce_for_tier(material, role);
}

void studio_material_set(StudioMaterial *material, StudioSettingId id, double value)
{
    const StudioSetting *setting = studio_setting(id);
    store(material, id, value, setting->follows || value != setting->initial);
}

void studio_material_reset(StudioMaterial *material, StudioSettingId id)
{
    store(material, id, studio_material_get_default(material, id), false);
}

bool studio_material_assign(StudioMaterial *material, const char *assignment, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(assignment, "=", 2);
    if (g_strv_length(parts) != 2)
        return studio_fail(error, STUDIO_ERROR_INVALID, _("“%s” is not of the form KEY=VALUE"),
                           assignment);
    StudioSettingId id;
    double value;
    if (!studio_setting_find(g_strstrip(parts[0]), &id, error) ||
        !studio_setting_parse(id, g_strstrip(parts[1]), &value, error))
        return false;
    studio_material_set(material, id, value);
    return true;
}

StudioCrust studio_material_get_crust(const StudioMaterial *material)
{
    return (StudioCrust){
        .low = studio_material_get_float(material, STUDIO_LAVA_CRUST_LOW),
        .high = studio_material_get_float(material, STUDIO_LAVA_CRUST_HIGH),
        .strength = studio_material_get_float(material, STUDIO_LAVA_CRUST_STRENGTH),
    };
}

StudioRedo studio_material_compare(const StudioMaterial *a, const StudioMaterial *b)
{
    StudioRedo redo = STUDIO_REDO_UNIFORMS;
    for (StudioSettingId id = 0; id < STUDIO_SETTING_COUNT; id++)
        if (studio_material_get(a, id) != studio_material_get(b, id))
            redo = MAX(redo, studio_setting(id)->redo);
    return redo;
}

bool studio_material_same_tuning(const StudioMaterial *a, const StudioMaterial *b)
{
    for (StudioSettingId id = 0; id < STUDIO_SETTING_COUNT; id++)
        if (studio_setting(id)->group != STUDIO_GROUP_VIEW &&
            (a->is_set[id] != b->is_set[id] || get_plain(a, id) != get_plain(b, id)))
            return false;
    return true;
}
