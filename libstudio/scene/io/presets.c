#include "scene/io/presets.h"

#include "base/file.h"
#include "config.h"
#include "scene/io/contents.h"
#include "scene/io/scene-file.h"

#include <glib/gi18n-lib.h>

const StudioChoice *studio_presets(void)
{
    static const StudioChoice presets[] = {
        {.name = "pool", .label = N_("Pool")},
        {.name = "slope", .label = N_("Slope")},
        /* Translators: a lava fall, as in waterfall. */
        {.name = "fall", .label = N_("Fall")},
        {.name = STUDIO_PORTAL_PRESET, .label = N_("Portal")},
        {.name = STUDIO_CAVE_PRESET, .label = N_("Cave")},
        {0},
    };
    return presets;
}

const StudioChoice *studio_examples(void)
{
    static const StudioChoice examples[] = {
        {.name = "two-rooms", .label = N_("Lava Against a Torch")},
        {.name = "burning-bridge", .label = N_("Burning Bridge")},
        {.name = "oil-on-water", .label = N_("Oil on Water")},
        {.name = "cooling-pour", .label = N_("Cooling Pour")},
        {.name = "collapsing-arch", .label = N_("Collapsing Arch")},
        {0},
    };
    return examples;
}

StudioScene *studio_preset_load(const char *name)
{
    const bool is_example = studio_choice_find(studio_examples(), name) >= 0;
    if (!is_example && studio_choice_find(studio_presets(), name) < 0 &&
        !g_str_equal(name, STUDIO_LANE_PRESET))
        return NULL;

    g_autofree char *path =
        g_strconcat(is_example ? "examples/scenes/" : "presets/", name, STUDIO_SCENE_SUFFIX, NULL);
    g_autoptr(GBytes) file = studio_file_builtin(path);
    g_autoptr(StudioContents) contents = studio_contents_decode(path, file, NULL);
    g_assert(contents && contents->scene);
    contents->scene->profile_effect = STUDIO_PROFILE_REFLOWS;
    return g_steal_pointer(&contents->scene);
}
