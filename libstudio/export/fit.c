#include "export/fit.h"

#include "export/fit-search-private.h"
#include "render/compositor.h"
#include "review/measure.h"
#include "world/presets.h"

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
           !masked && studio_material_is_tuned(material, id);
}

int studio_fit_tiles(const StudioMaterial *material)
{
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

/* Each frame is resampled to `width` × `height`, and then repeated. */
static StudioImage *lay_out(const StudioArtwork *artwork, int width, int height, int tiles)
{
    StudioImage *strip = studio_image_new(width * tiles, height * tiles * artwork->frame_count);
    for (int index = 0; index < artwork->frame_count; index++) {
        g_autoptr(StudioImage) frame =
            studio_artwork_picture(artwork, (StudioMoment){index}, width, height);
        for (int y = 0; y < height * tiles; y++)
            for (int across = 0; across < tiles; across++)
                memcpy(&strip->pixels[studio_image_index(strip, across * width,
                                                         index * height * tiles + y)],
                       &frame->pixels[studio_image_index(frame, 0, y % height)],
                       (size_t)width * sizeof(StudioPixel));
    }
    return strip;
}

StudioImage *studio_fit_apply(const StudioFit *fit, const StudioArtwork *artwork)
{
    const StudioImage *frame = artwork->first_frame;
    const int tiles = fit ? MAX(fit->tiles, 1) : 1;
    const bool curved = fit && fit->curve.knot_count > 0;
    const bool miscut =
        artwork->frame_count != studio_count_frames(artwork->strip->width, artwork->strip->height);
    if (!curved && tiles == 1 && !miscut && frame->width == artwork->file_width)
        return NULL;

    const int side = MAX(frame->width, frame->height);
    g_autoptr(StudioImage) strip = NULL;
    if (miscut || tiles > 1)
        strip =
            lay_out(artwork, miscut ? side : frame->width, miscut ? side : frame->height, tiles);
    else
        strip = studio_image_ref(artwork->strip);
    return curved ? studio_curve_apply(&fit->curve, strip) : g_steal_pointer(&strip);
}

void studio_fit_adopt_view(StudioMaterial *played, const StudioMaterial *other)
{
    studio_material_adopt(played, other, STUDIO_GROUPS_VIEW);
    if (studio_material_get_int(played, STUDIO_GAME_TIER) != STUDIO_TIER_FULL)
        studio_material_set(played, STUDIO_VIEW_CAMERA_LIGHT, true);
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
        const bool is_lava = role == STUDIO_ROLE_LAVA || role == STUDIO_ROLE_LAVA_FLOWING;
        g_autoptr(StudioImage) strip =
            artwork ? studio_fit_apply(is_lava ? fit : NULL, artwork) : NULL;
        g_autoptr(StudioArtwork) fitted = strip ? studio_artwork_derive(artwork, strip) : NULL;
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
