/* The one list of materials. */
#include "materials/end/end.h"
#include "materials/flame/flame.h"
#include "materials/lava/lava.h"
#include "materials/nether/nether.h"

const StudioMaterialKind *const *studio_material_kinds(void)
{
    /* clang-format off */
    static const StudioMaterialKind *const kinds[] = {
        &studio_lava,
        &studio_nether,
        &studio_end,
        &studio_flame,
        NULL,
    };
    /* clang-format on */
    return kinds;
}
