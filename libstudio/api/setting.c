#include <studio/setting.h>

#include "settings/setting.h"

const char *studio_setting_get_key(const StudioSetting *setting)
{
    return setting->key;
}

StudioType studio_setting_get_type(const StudioSetting *setting)
{
    return setting->type;
}

const char *studio_setting_get_label(const StudioSetting *setting)
{
    return studio_setting_translate(setting->label);
}

const char *studio_setting_get_help(const StudioSetting *setting)
{
    return studio_setting_translate(setting->help);
}

static double greatest(const StudioSetting *setting)
{
    const double white = 0xffffff;
    int last = 0;
    while (setting->choices && setting->choices[last + 1].name)
        last++;
    switch (setting->type) {
    case STUDIO_TYPE_SWITCH:
        return 1;
    case STUDIO_TYPE_CHOICE:
        return last;
    case STUDIO_TYPE_COLOR:
        return white;
    default:
        return setting->max;
    }
}

void studio_setting_get_range(const StudioSetting *setting, double *min, double *max)
{
    *min = setting->min;
    *max = greatest(setting);
}
