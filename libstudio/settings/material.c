#include "settings/material.h"

#include "base/error.h"
#include "base/file.h"
#include "config.h"
#include "settings/baked.h"
#include "settings/setting-value.h"

#include <glib/gi18n-lib.h>

struct StudioMaterial {
    StudioArtwork *artwork[STUDIO_ROLE_COUNT];
    StudioArtwork *drawn[STUDIO_ROLE_COUNT];
    double values[STUDIO_SETTING_COUNT];
    bool is_set[STUDIO_SETTING_COUNT];
    bool asked[STUDIO_SETTING_COUNT]; /* The value is what studio_material_ask() left to apply. */
    StudioProfileId suggested_profile;
};

static const StudioRoleInfo roles[STUDIO_ROLE_COUNT] = {
    [STUDIO_ROLE_LAVA] = {N_("The game draws frame 1 only"), "lava-rocky"},
    [STUDIO_ROLE_LAVA_FLOWING] = {N_("Never drawn: it only colours the lamps of flowing cells")},
    [STUDIO_ROLE_NETHER] =
        {/* xgettext:no-c-format */
         N_("The game reads its alpha and 18 % of its colour"), "nether"},
    [STUDIO_ROLE_END] = {N_("The game draws only its outline, and gives its hue to the light"),
                         "end"},
    [STUDIO_ROLE_LAVA_MASK] = {N_("White is crust and black is melt. The game reads no mask")},
};

StudioMaterial *studio_material_new(void)
{
    StudioMaterial *material = g_new0(StudioMaterial, 1);
    for (StudioRole role = 0; role < STUDIO_ROLE_COUNT; role++)
        studio_material_set_artwork(material, role, NULL);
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
        {"(lava|magma|crust).*mask", STUDIO_ROLE_LAVA_MASK},
        {"(lava|magma).?flow|flow(ing)?.?(lava|magma)", STUDIO_ROLE_LAVA_FLOWING},
        {"lava|magma", STUDIO_ROLE_LAVA},
        {"(^|[^a-z])end.?portal|portal.?end([^a-z]|$)|^end\\.", STUDIO_ROLE_END},
        {"nether.?portal|portal.?nether|^mcl_portals_portal|^nether\\.", STUDIO_ROLE_NETHER},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        *role = names[i].role;
        if (g_regex_match_simple(names[i].pattern, name, G_REGEX_CASELESS, 0))
            return true;
    }
    return false;
}

StudioRole studio_role_assume(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    StudioRole role;
    return studio_role_guess(name, &role) && roles[role].builtin ? role : STUDIO_ROLE_LAVA;
}

/* Grey art on which a crust range of 0 to 1 gives just the painted mask. Clear pixels are melt. */
static StudioArtwork *heat_of_mask(const StudioArtwork *mask)
{
    uint8_t heat[UINT8_MAX + 1];
    for (int crust = 0; crust <= UINT8_MAX; crust++) {
        const float before_smoothstep = 0.5f - sinf(asinf(2 * (float)crust / UINT8_MAX - 1) / 3);
        heat[crust] = studio_color_byte(studio_srgb_encode(before_smoothstep));
    }
    g_autoptr(StudioImage) strip = studio_image_new(mask->strip->width, mask->strip->height);
    for (size_t i = 0; i < studio_image_area(strip); i++) {
        const StudioPixel painted = mask->strip->pixels[i];
        const uint8_t grey =
            heat[(painted.r + painted.g + painted.b) * painted.a / (3 * UINT8_MAX)];
        strip->pixels[i] = (StudioPixel){grey, grey, grey, UINT8_MAX};
    }
    return studio_artwork_derive(mask, strip);
}

static void prepare_drawn(StudioMaterial *material, StudioRole role)
{
    g_clear_pointer(&material->drawn[role], studio_artwork_unref);
    if (!material->artwork[role])
        return;
    if (role == STUDIO_ROLE_LAVA_MASK) {
        material->drawn[role] = heat_of_mask(material->artwork[role]);
        return;
    }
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
    StudioArtwork *old = material->artwork[role];
    if (artwork && artwork == old)
        return;
    material->artwork[role] = artwork || !roles[role].builtin
                                  ? studio_artwork_ref(artwork)
                                  : studio_artwork_new_builtin(roles[role].builtin);
    studio_artwork_unref(old);
    prepare_drawn(material, role);
}

StudioArtwork *studio_material_get_artwork(const StudioMaterial *material, StudioRole role)
{
    return material->artwork[role];
}

StudioArtwork *studio_material_get_drawn(const StudioMaterial *material, StudioRole role)
{
    return material->drawn[role] ? material->drawn[role] : material->drawn[STUDIO_ROLE_LAVA];
}

StudioArtwork *studio_material_get_heat(const StudioMaterial *material)
{
    return studio_material_get_drawn(material, STUDIO_ROLE_LAVA_MASK);
}

static bool is_file(const StudioArtwork *artwork, const char *builtin)
{
    g_autofree char *path = g_strdup_printf("art/%s.png", builtin);
    g_autoptr(GBytes) png = studio_file_builtin(path);
    return artwork->png && g_bytes_equal(artwork->png, png);
}

bool studio_material_is_builtin(const StudioMaterial *material, StudioRole role)
{
    const StudioArtwork *artwork = material->artwork[role];
    return !artwork || (roles[role].builtin && is_file(artwork, roles[role].builtin)) ||
           (role == STUDIO_ROLE_LAVA && is_file(artwork, STUDIO_MOLTEN_LAVA));
}

double studio_material_get_loop(const StudioMaterial *material, StudioRole role)
{
    const StudioProfile *profile = studio_material_get_profile(material);
    const double seconds[STUDIO_ROLE_COUNT] = {
        [STUDIO_ROLE_LAVA] = profile->lava_loop_seconds,
        [STUDIO_ROLE_LAVA_FLOWING] = profile->flowing_loop_seconds,
        [STUDIO_ROLE_NETHER] = STUDIO_NETHER_LOOP_SECONDS,
        [STUDIO_ROLE_END] = STUDIO_END_LOOP_SECONDS,
        [STUDIO_ROLE_LAVA_MASK] = profile->lava_loop_seconds,
    };
    return seconds[role];
}

static void prepare_all_drawn(StudioMaterial *material)
{
    for (StudioRole role = 0; role < STUDIO_ROLE_COUNT; role++)
        prepare_drawn(material, role);
}

void studio_material_suggest_profile(StudioMaterial *material, StudioProfileId profile)
{
    if (profile == material->suggested_profile)
        return;
    material->suggested_profile = profile;
    prepare_all_drawn(material);
}

/* For the settings that follow nothing. */
static double get_plain(const StudioMaterial *material, StudioSettingId id)
{
    return material->is_set[id] ? material->values[id] : studio_setting(id)->initial;
}

const StudioProfile *studio_material_get_profile(const StudioMaterial *material)
{
    return studio_profile(material->is_set[STUDIO_GAME_PROFILE]
                              ? (StudioProfileId)material->values[STUDIO_GAME_PROFILE]
                              : material->suggested_profile);
}

const char *studio_material_get_chosen_game(const StudioMaterial *material)
{
    const StudioChoice *profiles = studio_setting(STUDIO_GAME_PROFILE)->choices;
    return material->is_set[STUDIO_GAME_PROFILE]
               ? profiles[(int)material->values[STUDIO_GAME_PROFILE]].name
               : NULL;
}

const StudioTier *studio_material_get_tier(const StudioMaterial *material)
{
    return studio_tier((StudioTierId)get_plain(material, STUDIO_GAME_TIER));
}

double studio_material_get_default(const StudioMaterial *material, StudioSettingId id)
{
    const StudioCrust *measured = &material->drawn[STUDIO_ROLE_LAVA]->calibration.crust;
    switch (id) {
    case STUDIO_GAME_PROFILE:
        return material->suggested_profile;
    case STUDIO_LAVA_CRUST_LOW:
        return measured->low;
    case STUDIO_LAVA_CRUST_HIGH:
        return measured->high;
    case STUDIO_LAVA_CRUST_STRENGTH:
        return material->artwork[STUDIO_ROLE_LAVA_MASK] ? 1 : measured->strength;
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
    material->asked[id] = false;
    if (changed && studio_setting(id)->group == STUDIO_GROUP_GAME)
        prepare_all_drawn(material);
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

void studio_material_adopt(StudioMaterial *material, const StudioMaterial *other, unsigned groups)
{
    if (other && groups & STUDIO_GROUPS_GAME)
        studio_material_suggest_profile(material, other->suggested_profile);
    for (StudioSettingId id = 0; id < STUDIO_SETTING_COUNT; id++) {
        if (!(groups & 1U << studio_setting(id)->group))
            continue;
        if (other && other->is_set[id])
            studio_material_set(material, id, other->values[id]);
        else
            studio_material_reset(material, id);
    }
}

static StudioBaked get_baked(const StudioMaterial *material)
{
    return studio_baked_parse(material->artwork[STUDIO_ROLE_LAVA]->baked);
}

char *studio_material_reset_baked(StudioMaterial *material)
{
    const StudioBaked baked = get_baked(material);
    g_autoptr(GString) labels = g_string_new(NULL);
    for (StudioSettingId id = 0; id < STUDIO_SETTING_COUNT; id++) {
        if (!baked.has[id] || !material->is_set[id])
            continue;
        studio_material_reset(material, id);
        g_string_append_printf(labels, "%s%s", labels->len > 0 ? ", " : "",
                               _(studio_setting(id)->label));
    }
    return labels->len > 0
               ? g_strdup_printf(_("Already fitted into this lava, so reset: %s"), labels->str)
               : NULL;
}

bool studio_material_repeats_baked(const StudioMaterial *material, StudioSettingId id)
{
    const StudioBaked baked = get_baked(material);
    return material->asked[id]
               ? baked.has[id] && !material->is_set[id]
               : material->is_set[id] && studio_baked_holds(&baked, id, material->values[id]);
}

/* Pixels that hold a light level hold its glow. This factor takes that out, if the level is set to
 * another. */
static double undo_baked_level(const StudioMaterial *material, const StudioBaked *baked)
{
    const StudioSettingId id = STUDIO_LAVA_LIGHT_LEVEL;
    if (!baked->has[id] || baked->values[id] == 0 || !material->is_set[id] ||
        studio_baked_holds(baked, id, material->values[id]))
        return 1;
    return pow(studio_material_get_default(material, id) / baked->values[id], 2);
}

void studio_material_ask(StudioMaterial *material, StudioSettingId id, double total)
{
    const StudioBaked baked = get_baked(material);
    const bool *level_asked = &material->asked[STUDIO_LAVA_LIGHT_LEVEL];
    const double before =
        *level_asked && id != STUDIO_LAVA_EMISSION ? undo_baked_level(material, &baked) : 1;
    if (studio_baked_holds(&baked, id, total))
        studio_material_reset(material, id);
    else
        studio_material_set(material, id, studio_baked_remainder(&baked, id, total));
    material->asked[id] = true;

    const double after = *level_asked ? undo_baked_level(material, &baked) : 1;
    if (after == before)
        return;
    studio_material_set(material, STUDIO_LAVA_EMISSION,
                        studio_material_get(material, STUDIO_LAVA_EMISSION) * after / before);
    material->asked[STUDIO_LAVA_EMISSION] = true;
}

double studio_material_get_total(const StudioMaterial *material, StudioSettingId id)
{
    const StudioBaked baked = get_baked(material);
    const bool held =
        baked.has[id] && (!material->is_set[id] || studio_material_repeats_baked(material, id));
    const double total =
        held ? baked.values[id] : studio_baked_total(&baked, id, studio_material_get(material, id));
    return id == STUDIO_LAVA_EMISSION ? total / undo_baked_level(material, &baked) : total;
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
    studio_material_ask(material, id, value);
    return true;
}

StudioCrust studio_material_get_crust(const StudioMaterial *material)
{
    const bool masked = material->artwork[STUDIO_ROLE_LAVA_MASK] != NULL;
    return (StudioCrust){
        .low = masked ? 0 : studio_material_get_float(material, STUDIO_LAVA_CRUST_LOW),
        .high = masked ? 1 : studio_material_get_float(material, STUDIO_LAVA_CRUST_HIGH),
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
