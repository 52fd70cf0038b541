#include "settings/baked.h"

#include "image/color.h"
#include "settings/setting-value.h"

static const double precision = 1e6;

StudioBaked studio_baked_parse(const char *mark)
{
    StudioBaked baked = {0};
    g_auto(GStrv) words = g_strsplit(mark ? mark : "", " ", -1);
    for (char **word = words; *word; word++) {
        g_auto(GStrv) parts = g_strsplit(*word, "=", 2);
        StudioSettingId id;
        if (g_strv_length(parts) == 2 && studio_setting_find(parts[0], &id, NULL))
            baked.has[id] = studio_setting_parse(id, parts[1], &baked.values[id], NULL);
    }
    return baked;
}

char *studio_baked_format(const StudioBaked *baked)
{
    g_autoptr(GString) mark = g_string_new(NULL);
    for (StudioSettingId id = 0; id < STUDIO_SETTING_COUNT; id++) {
        if (!baked->has[id])
            continue;
        const StudioSetting *setting = studio_setting(id);
        double value = round(baked->values[id] * precision) / precision;
        if (setting->type == STUDIO_TYPE_NUMBER)
            value = CLAMP(value, setting->min, setting->max);
        g_autofree char *text = studio_setting_format(id, value);
        g_string_append_printf(mark, "%s%s=%s", mark->len > 0 ? " " : "", setting->key, text);
    }
    return mark->len > 0 ? g_strdup(mark->str) : NULL;
}

bool studio_baked_holds(const StudioBaked *baked, StudioSettingId id, double value)
{
    if (!baked->has[id])
        return false;
    if (studio_setting(id)->type != STUDIO_TYPE_COLOR)
        return fabs(value - baked->values[id]) <= 1 / precision;
    /* Two tints, one on top of the other, come to a third only to within a byte. */
    const StudioPixel a = studio_pixel_from_rgb((uint32_t)value);
    const StudioPixel b = studio_pixel_from_rgb((uint32_t)baked->values[id]);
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

static double scale(const StudioBaked *baked, StudioSettingId id, double value, float power)
{
    if (!baked->has[id])
        return value;
    if (id == STUDIO_LAVA_TINT)
        return scale_tint(value, baked->values[id], power);
    if ((id == STUDIO_LAVA_EMISSION || id == STUDIO_LAVA_TEXTURE_SCALE) && baked->values[id] > 0)
        return fmax(value * pow(baked->values[id] / studio_setting(id)->initial, power),
                    studio_setting(id)->min);
    return value;
}

double studio_baked_remainder(const StudioBaked *baked, StudioSettingId id, double total)
{
    return scale(baked, id, total, -1);
}

double studio_baked_total(const StudioBaked *baked, StudioSettingId id, double applied)
{
    return scale(baked, id, applied, 1);
}
