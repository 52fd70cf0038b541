#include "materials/lava/export/baked.h"

#include "config.h"
#include "image/color.h"
#include "materials/lava/settings.h"
#include "settings/setting-value.h"

#include <glib/gi18n-lib.h>

static const double precision = 1e6;

StudioBaked studio_baked_parse(const char *mark)
{
    StudioBaked baked = {0};
    g_auto(GStrv) words = g_strsplit(mark ? mark : "", " ", -1);
    for (char **word = words; *word; word++) {
        g_auto(GStrv) parts = g_strsplit(*word, "=", 2);
        const StudioSetting *setting =
            g_strv_length(parts) == 2 ? studio_setting_find(parts[0], NULL) : NULL;
        double value;
        if (setting && studio_setting_parse(setting, parts[1], &value, NULL))
            studio_values_put(&baked, setting, value);
    }
    return baked;
}

char *studio_baked_format(const StudioBaked *baked)
{
    g_autoptr(GString) mark = g_string_new(NULL);
    STUDIO_EACH (StudioSetting, setting, studio_settings()) {
        if (!studio_values_find(baked, setting))
            continue;
        double value = round(*studio_values_find(baked, setting) * precision) / precision;
        if (setting->type == STUDIO_TYPE_NUMBER)
            value = CLAMP(value, setting->min, setting->max);
        g_autofree char *text = studio_setting_format(setting, value);
        g_string_append_printf(mark, "%s%s=%s", mark->len > 0 ? " " : "", setting->key, text);
    }
    return mark->len > 0 ? g_strdup(mark->str) : NULL;
}

bool studio_baked_holds(const StudioBaked *baked, const StudioSetting *setting, double value)
{
    if (!studio_values_find(baked, setting))
        return false;
    if (setting->type != STUDIO_TYPE_COLOR)
        return fabs(value - *studio_values_find(baked, setting)) <= 1 / precision;
    /* Two tints, one on top of the other, come to a third only to within a byte. */
    const StudioPixel a = studio_pixel_from_rgb((uint32_t)value);
    const StudioPixel b = studio_pixel_from_rgb((uint32_t)*studio_values_find(baked, setting));
    return abs(a.r - b.r) <= 1 && abs(a.g - b.g) <= 1 && abs(a.b - b.b) <= 1;
}

/* Multiplies a tint by another to the power of 1 or −1, in linear light. */
static double scale_tint(double tint, double by, float power)
{
    const vec3s color = studio_pixel_to_linear(studio_pixel_from_rgb((uint32_t)tint));
    const vec3s factor = studio_pixel_to_linear(studio_pixel_from_rgb((uint32_t)by));
    uint32_t rgb = 0;
    for (int channel = 0; channel < 3; channel++) {
        const float scaled = color.raw[channel] * powf(fmaxf(factor.raw[channel], 1e-6f), power);
        rgb = rgb << 8 | studio_color_byte(studio_srgb_encode(studio_saturate(scaled)));
    }
    return rgb;
}

static double scale(const StudioBaked *baked, const StudioSetting *setting, double value,
                    float power)
{
    if (!studio_values_find(baked, setting))
        return value;
    if (setting == &studio_lava_tint)
        return scale_tint(value, *studio_values_find(baked, setting), power);
    if ((setting == &studio_lava_emission || setting == &studio_lava_texture_scale) &&
        *studio_values_find(baked, setting) > 0)
        return fmax(value * pow(*studio_values_find(baked, setting) / setting->initial, power),
                    setting->min);
    return value;
}

double studio_baked_remainder(const StudioBaked *baked, const StudioSetting *setting, double total)
{
    return scale(baked, setting, total, -1);
}

double studio_baked_total(const StudioBaked *baked, const StudioSetting *setting, double applied)
{
    return scale(baked, setting, applied, 1);
}

static bool was_asked(const StudioMaterial *material, const StudioSetting *setting)
{
    return studio_values_find(&material->tuning.asked, setting) != NULL;
}

static StudioBaked get_baked(const StudioMaterial *material)
{
    return studio_baked_parse(studio_material_get_artwork(material, &studio_lava_role)->baked);
}

char *studio_material_reset_baked(StudioMaterial *material)
{
    const StudioBaked baked = get_baked(material);
    g_autoptr(GString) labels = g_string_new(NULL);
    STUDIO_EACH (StudioSetting, setting, studio_settings()) {
        if (!studio_values_find(&baked, setting) || !studio_material_is_set(material, setting))
            continue;
        studio_material_reset(material, setting);
        g_string_append_printf(labels, "%s%s", labels->len > 0 ? ", " : "", _(setting->label));
    }
    return labels->len > 0
               ? g_strdup_printf(_("Already fitted into this lava, so reset: %s"), labels->str)
               : NULL;
}

bool studio_material_repeats_baked(const StudioMaterial *material, const StudioSetting *setting)
{
    const StudioBaked baked = get_baked(material);
    return was_asked(material, setting)
               ? studio_values_find(&baked, setting) && !studio_material_is_set(material, setting)
               : studio_material_is_set(material, setting) &&
                     studio_baked_holds(&baked, setting, studio_material_get(material, setting));
}

/* Pixels that hold a light level hold its glow. This factor takes that out, if the level is set to
 * another. */
static double undo_baked_level(const StudioMaterial *material, const StudioBaked *baked)
{
    const StudioSetting *setting = &studio_lava_light_level;
    if (!studio_values_find(baked, setting) || *studio_values_find(baked, setting) == 0 ||
        !studio_material_is_set(material, setting) ||
        studio_baked_holds(baked, setting, studio_material_get(material, setting)))
        return 1;
    return pow(studio_material_get_default(material, setting) / *studio_values_find(baked, setting),
               2);
}

void studio_material_ask(StudioMaterial *material, const StudioSetting *setting, double total)
{
    const StudioBaked baked = get_baked(material);
    const double before =
        was_asked(material, &studio_lava_light_level) && setting != &studio_lava_emission
            ? undo_baked_level(material, &baked)
            : 1;
    if (studio_baked_holds(&baked, setting, total))
        studio_material_reset(material, setting);
    else
        studio_material_set(material, setting, studio_baked_remainder(&baked, setting, total));
    studio_values_put(&material->tuning.asked, setting, total);

    const double after =
        was_asked(material, &studio_lava_light_level) ? undo_baked_level(material, &baked) : 1;
    if (after == before)
        return;
    studio_material_set(material, &studio_lava_emission,
                        studio_material_get(material, &studio_lava_emission) * after / before);
    studio_values_put(&material->tuning.asked, &studio_lava_emission, total);
}

double studio_material_get_total(const StudioMaterial *material, const StudioSetting *setting)
{
    const StudioBaked baked = get_baked(material);
    const bool held =
        studio_values_find(&baked, setting) && (!studio_material_is_set(material, setting) ||
                                                studio_material_repeats_baked(material, setting));
    const double total =
        held ? *studio_values_find(&baked, setting)
             : studio_baked_total(&baked, setting, studio_material_get(material, setting));
    return setting == &studio_lava_emission ? total / undo_baked_level(material, &baked) : total;
}
