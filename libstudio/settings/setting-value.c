#include "settings/setting-value.h"

#include "base/error.h"
#include "base/number.h"
#include "config.h"
#include "image/color.h"

#include <glib/gi18n-lib.h>

static char *describe_choices(const StudioChoice *choices)
{
    g_autoptr(GString) names = g_string_new(choices->name);
    for (const StudioChoice *choice = choices + 1; choice->name; choice++)
        g_string_append_printf(names, ", %s", choice->name);
    return g_strdup_printf(_("one of %s"), names->str);
}

char *studio_setting_describe_values(const StudioSetting *setting)
{
    const StudioNumberText min = studio_number_format(setting->min);
    const StudioNumberText max = studio_number_format(setting->max);
    switch (setting->type) {
    case STUDIO_TYPE_NUMBER:
        return g_strdup_printf(_("a number from %s to %s"), min.text, max.text);
    case STUDIO_TYPE_INTEGER:
        return g_strdup_printf(_("a whole number from %s to %s"), min.text, max.text);
    case STUDIO_TYPE_SWITCH:
        /* Translators: "true" and "false" are typed as they are. */
        return g_strdup(_("true or false"));
    case STUDIO_TYPE_CHOICE:
        return describe_choices(setting->choices);
    case STUDIO_TYPE_COLOR:
        return g_strdup(_("a colour written #rrggbb"));
    }
    g_assert_not_reached();
}

static bool refuse(const StudioSetting *setting, const char *text, GError **error)
{
    g_autofree char *accepted = studio_setting_describe_values(setting);
    return studio_fail(error, STUDIO_ERROR_INVALID, _("%s must be %s, not “%s”"), setting->key,
                       accepted, text);
}

static bool in_range(const StudioSetting *setting, double value)
{
    return value >= setting->min && value <= setting->max &&
           (setting->type != STUDIO_TYPE_INTEGER || value == floor(value));
}

bool studio_setting_check(const StudioSetting *setting, double value, GError **error)
{
    return in_range(setting, value) || refuse(setting, studio_number_format(value).text, error);
}

static bool parse(const StudioSetting *setting, const char *text, double *value)
{
    switch (setting->type) {
    case STUDIO_TYPE_NUMBER:
    case STUDIO_TYPE_INTEGER:
        return studio_number_parse(text, value) && in_range(setting, *value);
    case STUDIO_TYPE_SWITCH:
        *value = g_str_equal(text, "true");
        return g_str_equal(text, "true") || g_str_equal(text, "false");
    case STUDIO_TYPE_CHOICE:
        *value = studio_choice_find(setting->choices, text);
        return *value >= 0;
    case STUDIO_TYPE_COLOR: {
        uint32_t rgb = 0;
        const bool parsed = studio_rgb_parse(text, &rgb);
        *value = rgb;
        return parsed;
    }
    }
    g_assert_not_reached();
}

bool studio_setting_parse(const StudioSetting *setting, const char *text, double *value,
                          GError **error)
{
    return parse(setting, text, value) || refuse(setting, text, error);
}

char *studio_setting_format(const StudioSetting *setting, double value)
{
    switch (setting->type) {
    case STUDIO_TYPE_NUMBER:
    case STUDIO_TYPE_INTEGER:
        return g_strdup(studio_number_format(value).text);
    case STUDIO_TYPE_SWITCH:
        return g_strdup(value != 0 ? "true" : "false");
    case STUDIO_TYPE_CHOICE:
        return g_strdup(setting->choices[(int)value].name);
    case STUDIO_TYPE_COLOR:
        return studio_rgb_format((uint32_t)value);
    }
    g_assert_not_reached();
}
