#include "export/fit.h"

#include "export/fit-search-private.h"
#include "export/fitted-art-private.h"
#include "measure/measure.h"
#include "render/compositor.h"
#include "scene/io/presets.h"

enum {
    PROOF_WIDTH = 320,
    PROOF_HEIGHT = 200,
};

bool studio_fit_imitates(const StudioMaterial *material, StudioSettingId id)
{
    /* A mask tells crust from melt by something other than luminance, which no curve can. */
    const bool masked = studio_material_get_artwork(material, STUDIO_ROLE_LAVA_MASK) &&
                        studio_setting(id)->group == STUDIO_GROUP_CRUST;
    return studio_setting(id)->reach == STUDIO_REACH_PIXELS && id != STUDIO_LAVA_TEXTURE_SCALE &&
           !masked && studio_material_is_tuned(material, id) &&
           !studio_material_repeats_baked(material, id);
}

int studio_fit_tiles(const StudioMaterial *material)
{
    if (studio_material_repeats_baked(material, STUDIO_LAVA_TEXTURE_SCALE))
        return 1;
    int largest = 1;
    for (StudioRole role = STUDIO_ROLE_LAVA; role <= STUDIO_ROLE_LAVA_FLOWING; role++) {
        const StudioArtwork *artwork = studio_material_get_artwork(material, role);
        if (artwork)
            largest = MAX(
                largest, MAX(artwork->strip->width * artwork->frame_count, artwork->strip->height));
    }
    const long wanted = lround(studio_material_get(material, STUDIO_LAVA_TEXTURE_SCALE) /
                               studio_setting(STUDIO_LAVA_TEXTURE_SCALE)->initial);
    return (int)MAX(MIN(wanted, STUDIO_IMAGE_MAX_SIDE / largest), 1);
}

static bool needs_curve(const StudioMaterial *material)
{
    for (StudioSettingId id = 0; id < STUDIO_SETTING_COUNT; id++)
        if (studio_fit_imitates(material, id))
            return true;
    return false;
}

bool studio_fit_is_needed(const StudioMaterial *material, bool tiling)
{
    return needs_curve(material) || (tiling && studio_fit_tiles(material) > 1);
}

bool studio_fit_is_shared(const StudioMaterial *a, const StudioMaterial *b)
{
    for (StudioRole role = 0; role < STUDIO_ROLE_COUNT; role++)
        if (studio_material_get_artwork(a, role) != studio_material_get_artwork(b, role))
            return false;
    for (StudioSettingId id = 0; id < STUDIO_SETTING_COUNT; id++) {
        const StudioSetting *setting = studio_setting(id);
        if ((setting->reach == STUDIO_REACH_PIXELS || setting->group == STUDIO_GROUP_GAME) &&
            studio_material_get(a, id) != studio_material_get(b, id))
            return false;
    }
    return true;
}

StudioImage *studio_fit_apply(const StudioFit *fit, const StudioArtwork *artwork)
{
    return studio_fitted_strip(&fit->curve, artwork, (StudioStripLayout){.tiles = fit->tiles});
}

void studio_fit_adopt_view(StudioMaterial *played, const StudioMaterial *other)
{
    studio_material_adopt(played, other, STUDIO_GROUPS_VIEW);
    if (studio_material_get_int(played, STUDIO_GAME_TIER) != STUDIO_TIER_FULL)
        studio_material_set(played, STUDIO_VIEW_CAMERA_LIGHT, true);
}

/* Deriving saves making a PNG, but keeps the number of frames. */
static StudioArtwork *as_artwork(const StudioArtwork *artwork, StudioImage *strip)
{
    return artwork->frame_count == studio_count_frames(strip->width, strip->height)
               ? studio_artwork_derive(artwork, strip)
               : studio_artwork_new(artwork->name, strip);
}

StudioMaterial *studio_fit_play(const StudioFit *fit, const StudioMaterial *material,
                                StudioTierId tier)
{
    StudioMaterial *played = studio_material_new();
    studio_material_adopt(played, material, STUDIO_GROUPS_GAME);
    studio_material_set(played, STUDIO_GAME_TIER, tier);
    studio_fit_adopt_view(played, material);
    for (StudioRole role = 0; role < STUDIO_ROLE_LAVA_MASK; role++) {
        StudioArtwork *artwork = studio_material_get_artwork(material, role);
        const StudioFit own = role <= STUDIO_ROLE_LAVA_FLOWING ? *fit : (StudioFit){0};
        g_autoptr(StudioImage) strip =
            artwork ? studio_fitted_strip(&own.curve, artwork,
                                          studio_fitted_layout(material, role, own.tiles))
                    : NULL;
        g_autoptr(StudioArtwork) fitted = strip ? as_artwork(artwork, strip) : NULL;
        studio_material_set_artwork(played, role, fitted ? fitted : artwork);
    }
    return played;
}

/* The first frames are all that is drawn, and far quicker to fit than long strips. */
static StudioMaterial *with_first_frames(const StudioMaterial *material)
{
    StudioMaterial *copy = studio_material_copy(material);
    studio_material_set(copy, STUDIO_GAME_TIER, STUDIO_TIER_FULL);
    studio_material_adopt(copy, NULL, STUDIO_GROUPS_VIEW);
    for (StudioSettingId id = 0; id < STUDIO_SETTING_COUNT; id++)
        if (studio_material_repeats_baked(material, id))
            studio_material_reset(copy, id);
    for (StudioRole role = STUDIO_ROLE_LAVA; role <= STUDIO_ROLE_LAVA_FLOWING; role++) {
        const StudioArtwork *artwork = studio_material_get_artwork(material, role);
        g_autoptr(StudioArtwork) first =
            artwork ? studio_artwork_new_unsaved(artwork->first_frame) : NULL;
        studio_material_set_artwork(copy, role, first);
    }
    return copy;
}

/* Measures the fit on a scene and at times that the search has not seen. */
static bool prove(StudioRenderer *renderer, const StudioMaterial *material, StudioFit *fit,
                  GError **error)
{
    static const double times[] = {0, 4};
    g_autoptr(StudioScene) scene = studio_preset_load(studio_presets()->name);
    g_autoptr(StudioMaterial) tuned = with_first_frames(material);
    g_autoptr(StudioMaterial) untouched = studio_fit_play(&(StudioFit){0}, tuned, STUDIO_TIER_FULL);
    g_autoptr(StudioMaterial) fitted = studio_fit_play(fit, tuned, STUDIO_TIER_FULL);
    const StudioMaterial *const candidates[] = {untouched, fitted};
    double *const errors[] = {&fit->untouched_error, &fit->fitted_error};
    for (size_t i = 0; i < G_N_ELEMENTS(times); i++) {
        StudioFrame frame = {scene,    tuned,       studio_scene_get_camera(scene),
                             times[i], PROOF_WIDTH, PROOF_HEIGHT};
        g_autoptr(StudioImage) wanted = studio_renderer_capture(renderer, &frame, error);
        for (size_t j = 0; j < G_N_ELEMENTS(candidates); j++) {
            frame.material = candidates[j];
            g_autoptr(StudioImage) got =
                wanted ? studio_renderer_capture(renderer, &frame, error) : NULL;
            if (!got)
                return false;
            const size_t count = G_N_ELEMENTS(times);
            *errors[j] += studio_mean_error(wanted, got) / (double)count;
        }
    }
    return true;
}

bool studio_fit_search(StudioRenderer *renderer, const StudioMaterial *material, bool tiling,
                       StudioFit *fit, StudioProgress *progress, GError **error)
{
    *fit = (StudioFit){0};
    if (!studio_fit_is_needed(material, tiling))
        return true;
    fit->tiles = tiling ? studio_fit_tiles(material) : 1;
    if ((needs_curve(material) &&
         !studio_curve_search(renderer, material, fit->tiles, &fit->curve, progress, error)) ||
        !prove(renderer, material, fit, error))
        return false;
    /* Tiling is asked for by hand, and moves the pattern, so pixel errors cannot judge it. */
    if (fit->fitted_error >= fit->untouched_error && fit->tiles == 1) {
        fit->curve = (StudioCurve){0};
        fit->fitted_error = fit->untouched_error;
    }
    return true;
}

bool studio_fit_search_headless(const StudioMaterial *material, bool tiling, StudioFit *fit,
                                StudioProgress *progress, GError **error)
{
    *fit = (StudioFit){0};
    if (!studio_fit_is_needed(material, tiling))
        return true;
    g_autoptr(StudioCompositor) compositor = studio_compositor_new_headless(error);
    return compositor && studio_fit_search(studio_compositor_get_renderer(compositor), material,
                                           tiling, fit, progress, error);
}
