#include "materials/lava/export/mark.h"

#include "image/color.h"
#include "settings/setting-value.h"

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
        const double *held = studio_values_find(baked, setting);
        if (!held)
            continue;
        double value = round(*held * precision) / precision;
        if (setting->type == STUDIO_TYPE_NUMBER)
            value = CLAMP(value, setting->min, setting->max);
        g_autofree char *text = studio_setting_format(setting, value);
        g_string_append_printf(mark, "%s%s=%s", mark->len > 0 ? " " : "", setting->key, text);
    }
    return mark->len > 0 ? g_strdup(mark->str) : NULL;
}

bool studio_baked_holds(const StudioBaked *baked, const StudioSetting *setting, double value)
{
    const double *held = studio_values_find(baked, setting);
    if (!held)
        return false;
    if (setting->type != STUDIO_TYPE_COLOR)
        return fabs(value - *held) <= 1 / precision;
    /* Two tints, one on top of the other, come to a third only to within a byte. */
    const StudioPixel a = studio_pixel_from_rgb((uint32_t)value);
    const StudioPixel b = studio_pixel_from_rgb((uint32_t)*held);
    return abs(a.r - b.r) <= 1 && abs(a.g - b.g) <= 1 && abs(a.b - b.b) <= 1;
}
