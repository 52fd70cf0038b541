#include "settings/material-figures.h"

#include "base/json-private.h"
#include "clients/goanna/lamp-color.h"
#include "config.h"
#include "materials/flame/census.h"
#include "materials/flame/flame.h"
#include "materials/flame/ramp-picture.h"
#include "materials/flame/ramp.h"
#include "materials/flame/settings.h"

#include <glib/gi18n-lib.h>

static void add_numbers(const StudioArtwork *artwork, JsonObject *numbers)
{
    const StudioFlameRamp ramp = studio_flame_ramp(artwork);
    json_object_set_int_member(numbers, "flame_samples", ramp.samples);
    json_object_set_double_member(numbers, "flame_heat_low", ramp.low);
    json_object_set_double_member(numbers, "flame_heat_high", ramp.high);
    studio_json_set_triple(numbers, "flame_core", ramp.core.raw);
    studio_json_set_triple(numbers, "flame_tip", ramp.tip.raw);
    studio_json_set_triple(numbers, "flame_lamp_color", studio_artwork_lamp_color(artwork).raw);
}

static char *describe_hues(const StudioFlameRamp *ramp)
{
    g_autofree char *tip =
        studio_rgb_format(studio_flame_hue(studio_flame_shader_color(ramp->tip)));
    g_autofree char *core =
        studio_rgb_format(studio_flame_hue(studio_flame_shader_color(ramp->core)));
    return g_strdup_printf(_("Ramp: %s at the tips, %s at the core"), tip, core);
}

static void add_lines(const StudioArtwork *artwork, GStrvBuilder *lines)
{
    const StudioFlameRamp ramp = studio_flame_ramp(artwork);
    const vec3s lamp = studio_artwork_lamp_color(artwork);
    g_autofree char *of_heat =
        g_strdup_printf(_("Heat: coolest at luminance %.4f, hottest at %.4f"), ramp.low, ramp.high);
    g_autofree char *of_hues = describe_hues(&ramp);
    g_autofree char *of_lamp =
        g_strdup_printf(_("Lamp colour: sRGB %.3f, %.3f, %.3f"), lamp.x, lamp.y, lamp.z);
    g_strv_builder_add_many(lines, of_heat, of_hues, of_lamp, NULL);
}

static void add_warnings(const StudioArtwork *artwork, GStrvBuilder *warnings)
{
    const StudioFlameCensus census = studio_flame_census(artwork);
    const StudioFlameRamp ramp = studio_flame_ramp(artwork);
    if (census.is_blank) {
        g_strv_builder_add(warnings, _("Every frame is wholly clear, so the fire is invisible."));
        return;
    }
    if (census.faint > STUDIO_FLAME_MOST_FAINT)
        g_strv_builder_add(warnings, _("Much of the art has an alpha under 115. Close up, Goanna "
                                       "draws no flame there, only the halo."));
    if (!ramp.measured)
        g_strv_builder_add(warnings, _("Too little of the art has an alpha of 128 or more to be "
                                       "measured, so Goanna uses a ramp of its own."));
    else if (studio_flame_ramp_is_narrow(&ramp))
        g_strv_builder_add(warnings, _("The art is very even in brightness. Goanna spreads even a "
                                       "narrow range over the whole ramp, from tip to core."));
    if (census.sooty > STUDIO_FLAME_MOST_SOOTY)
        g_strv_builder_add(warnings, _("Part of the art is nearly black. It stays dark in Goanna, "
                                       "and hides the flames behind it."));
}

static char *write_caption(const StudioMaterial *material)
{
    const StudioFlameRamp ramp =
        studio_flame_ramp(studio_material_get_drawn(material, &studio_fire_role));
    return describe_hues(&ramp);
}

const StudioMaterialFigures studio_flame_figures = {
    .add_numbers = add_numbers,
    .add_lines = add_lines,
    .add_warnings = add_warnings,
    .draw_picture = studio_flame_draw_ramp,
    .write_caption = write_caption,
};
