#include "export/change.h"

#include "config.h"

#include <glib/gi18n-lib.h>

const StudioChoice *studio_carriages(void)
{
    static const StudioChoice carriages[] = {
        [STUDIO_CARRIED] = {.name = "carried", .label = N_("Carried")},
        [STUDIO_APPROXIMATED] = {.name = "approximated", .label = N_("Approximated")},
        [STUDIO_NOT_CARRIED] = {.name = "not_carried", .label = N_("Not carried")},
        {0},
    };
    return carriages;
}

char *studio_change_describe(const StudioChange *change)
{
    return g_strdup_printf("%s: %s. %s.", change->key,
                           _(studio_carriages()[change->carriage].label), change->reason);
}
