/* The settings that a material has, as the manual's page of that name lists them. A setting lasts
 * as long as the program, and so do its texts. */
#pragma once

#include <studio/base.h>

G_BEGIN_DECLS

typedef struct StudioSetting StudioSetting;

/* A value of any type is held in a double. */
typedef enum {
    STUDIO_TYPE_NUMBER,
    STUDIO_TYPE_INTEGER,
    STUDIO_TYPE_SWITCH, /* 0 or 1. */
    STUDIO_TYPE_CHOICE, /* An index into the choices. */
    STUDIO_TYPE_COLOR,  /* sRGB 0xRRGGBB. */
} StudioType;

/* All of them, in the order of the window and of files. The list ends with NULL. */
STUDIO_API const StudioSetting *const *studio_settings(void);

/* By a key such as "lava.emission". */
STUDIO_API const StudioSetting *studio_setting_find(const char *key, GError **error);

STUDIO_API const char *studio_setting_get_key(const StudioSetting *setting);
STUDIO_API StudioType studio_setting_get_type(const StudioSetting *setting);

/* Both are translated. */
STUDIO_API const char *studio_setting_get_label(const StudioSetting *setting);
STUDIO_API const char *studio_setting_get_help(const StudioSetting *setting);

/* The least and the greatest value that the setting accepts. */
STUDIO_API void studio_setting_get_range(const StudioSetting *setting, double *min, double *max);

/* Values as text, the same in every locale: "0.25", "true", "night" or "#ff8000". Parsing refuses a
 * value that the setting does not accept. */
STUDIO_API bool studio_setting_parse(const StudioSetting *setting, const char *text, double *value,
                                     GError **error);
STUDIO_API char *studio_setting_format(const StudioSetting *setting, double value);

G_END_DECLS
