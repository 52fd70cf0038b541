/* Settings and their values as text, the same in every locale. Errors name the key. */
#pragma once

#include "settings/settings.h"

bool studio_setting_find(const char *key, StudioSettingId *id, GError **error);

/* Refuses a number that is outside the setting's range, or not whole when it must be. */
bool studio_setting_check(StudioSettingId id, double value, GError **error);

bool studio_setting_parse(StudioSettingId id, const char *text, double *value, GError **error);
char *studio_setting_format(StudioSettingId id, double value);

/* What the setting accepts, translated: "a number from 0 to 8", "one of day, night, plain". */
char *studio_setting_describe_values(StudioSettingId id);
