#include "settings/builtin-tunings.h"

#include "base/file.h"
#include "config.h"
#include "settings/material-file.h"

#include <glib/gi18n-lib.h>

const StudioChoice *studio_builtin_tunings(void)
{
    static const StudioChoice materials[] = {
        {.name = "embers", .label = N_("Embers")},
        {.name = "white-hot", .label = N_("White Hot")},
        {.name = "slabs", .label = N_("Drifting Slabs")},
        {.name = "river", .label = N_("Quick River")},
        {.name = "syrup", .label = N_("Smooth and Slow")},
        {0},
    };
    return materials;
}

StudioMaterial *studio_builtin_tuning_load(const char *name)
{
    if (studio_choice_find(studio_builtin_tunings(), name) < 0)
        return NULL;
    g_autofree char *path = g_strconcat("materials/", name, STUDIO_MATERIAL_SUFFIX, NULL);
    g_autoptr(GBytes) text = studio_file_builtin(path);
    return studio_material_decode(text, NULL);
}
