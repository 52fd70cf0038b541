/* Settings and their values as text, the same in every locale. Errors name the key. */
#pragma once

#include "settings/setting.h"

#include <studio/setting.h>

/* Refuses a number that is outside the setting's range, or not whole when it must be. */
bool studio_setting_check(const StudioSetting *setting, double value, GError **error);

/* What the setting accepts, translated: "a number from 0 to 8", "one of day, night, plain". */
char *studio_setting_describe_values(const StudioSetting *setting);
