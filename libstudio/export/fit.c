#include "export/fit.h"

#include "clients/goanna/settings.h"
#include "export/fit-search-private.h"
#include "export/fitted-art-private.h"
#include "materials/lava/export/baked.h"
#include "materials/lava/settings.h"
#include "measure/measure.h"
#include "render/compositor.h"
#include "scene/io/presets.h"

enum {
    PROOF_WIDTH = 320,
    PROOF_HEIGHT = 200,
};

bool studio_fit_imitates(const StudioMaterial *material, const StudioSetting *setting)
{
    /* A mask tells crust from melt by something other than luminance, which no curve can. */
    const bool masked = studio_material_get_artwork(material, &studio_lava_mask_role) &&
                        setting->group == &studio_crust_group;
    return setting->delivery == STUDIO_DELIVERY_PIXELS && setting != &studio_lava_texture_scale &&
           !masked && studio_material_is_tuned(material, setting) &&
           !studio_material_repeats_baked(material, setting);
}

int studio_fit_tiles(const StudioMaterial *material)
{
    if (studio_material_repeats_baked(material, &studio_lava_texture_scale))
        return 1;
    int largest = 1;
    STUDIO_EACH (StudioRole, role,
                 STUDIO_LIST(StudioRole, &studio_lava_role, &studio_lava_flowing_role)) {
        const StudioArtwork *artwork = studio_material_get_artwork(material, role);
        if (artwork)
            largest = MAX(
                largest, MAX(artwork->strip->width * artwork->frame_count, artwork->strip->height));
    }
    const long wanted = lround(studio_material_get(material, &studio_lava_texture_scale) /
                               studio_lava_texture_scale.initial);
    return (int)MAX(MIN(wanted, STUDIO_IMAGE_MAX_SIDE / largest), 1);
}

static bool needs_curve(const StudioMaterial *material)
{
    STUDIO_EACH (StudioSetting, setting, studio_settings())
        if (studio_fit_imitates(material, setting))
            return true;
    return false;
}

bool studio_fit_is_needed(const StudioMaterial *material, bool tiling)
{
    return needs_curve(material) || (tiling && studio_fit_tiles(material) > 1);
}

bool studio_fit_is_shared(const StudioMaterial *a, const StudioMaterial *b)
{
    STUDIO_EACH (StudioRole, role, studio_roles())
        if (studio_material_get_artwork(a, role) != studio_material_get_artwork(b, role))
            return false;
    STUDIO_EACH (StudioSetting, setting, studio_settings()) {
        if ((setting->delivery == STUDIO_DELIVERY_PIXELS || setting->group == &studio_game_group) &&
            studio_material_get(a, setting) != studio_material_get(b, setting))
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
    played->view = studio_view_for_player_of(&other->view, &played->view);
    if (studio_material_get_int(played, &studio_game_tier) != STUDIO_TIER_FULL)
        studio_material_set(played, &studio_view_camera_light, true);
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
    played->textures = studio_textures_copy(&material->textures);
    studio_textures_hold(&played->textures, &studio_lava_mask_role, NULL);
    played->tuning = studio_tuning_for_game_of(NULL, &material->tuning);
    studio_material_set(played, &studio_game_tier, tier);
    studio_fit_adopt_view(played, material);
    STUDIO_EACH (StudioRole, role, studio_roles()) {
        if (role->beyond_client)
            continue;
        StudioArtwork *artwork = studio_material_get_artwork(material, role);
        const StudioFit own =
            studio_role_kind(role) == studio_role_kind(&studio_lava_role) ? *fit : (StudioFit){0};
        g_autoptr(StudioImage) strip =
            artwork ? studio_fitted_strip(&own.curve, artwork,
                                          studio_fitted_layout(material, role, own.tiles))
                    : NULL;
        g_autoptr(StudioArtwork) fitted = strip ? as_artwork(artwork, strip) : NULL;
        studio_textures_hold(&played->textures, role, fitted ? fitted : artwork);
    }
    return played;
}

/* The first frames are all that is drawn, and far quicker to fit than long strips. */
static StudioMaterial *with_first_frames(const StudioMaterial *material)
{
    StudioMaterial *copy = studio_material_copy(material);
    copy->view = (StudioView){0};
    studio_textures_keep_only_roles(&copy->textures);
    STUDIO_EACH (StudioSetting, setting, studio_settings())
        if (studio_material_repeats_baked(material, setting))
            studio_material_reset(copy, setting);
    STUDIO_EACH (StudioRole, role,
                 STUDIO_LIST(StudioRole, &studio_lava_role, &studio_lava_flowing_role)) {
        const StudioArtwork *artwork = studio_material_get_artwork(material, role);
        g_autoptr(StudioArtwork) first =
            artwork ? studio_artwork_new_unsaved(artwork->first_frame) : NULL;
        studio_textures_hold(&copy->textures, role, first);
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
