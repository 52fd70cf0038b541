#include "editor/tools.h"

#include <glib/gi18n.h>

static bool can_be_poured(const StudioBlock *block)
{
    return block->motion != STUDIO_MOTION_STATIC;
}

static bool is_fire(const StudioBlock *block)
{
    return block->motion == STUDIO_MOTION_FIRE;
}

#define BRUSHED .has_brush = true, .has_size = true

/* clang-format off */
static const ScoriaTool tools[SCORIA_TOOL_COUNT] = {
    [SCORIA_TOOL_ORBIT] = {"orbit", N_("Orbit"), NULL, "o"},
    [SCORIA_TOOL_FLY] = {"fly", N_("Fly"), N_("Drag to look. W, A, S, D, Q and E move."), "f"},
    [SCORIA_TOOL_PLACE] = {"place", N_("Place"), NULL, "b", STUDIO_EDIT_PLACE, true, BRUSHED, true},
    [SCORIA_TOOL_ERASE] = {"erase", N_("Erase"), NULL, "x", STUDIO_EDIT_ERASE, BRUSHED},
    [SCORIA_TOOL_PAINT] = {"paint", N_("Paint"), NULL, "p", STUDIO_EDIT_PAINT, BRUSHED, true},
    [SCORIA_TOOL_PICK] = {"pick", N_("Pick"), NULL, "i", .has_block = true},
    [SCORIA_TOOL_SELECT] = {"select", N_("Select"), N_("Drag the box to move it, with Ctrl to copy. Delete clears it."),
                            "m", STUDIO_EDIT_MOVE, .has_size = true},
    [SCORIA_TOOL_SOURCE] = {"source", N_("Liquid Source"), NULL, "l", STUDIO_EDIT_PLACE, true, BRUSHED, true,
                            studio_block_is_liquid, "default:lava"},
    [SCORIA_TOOL_BASIN] = {"basin", N_("Fill Basin"), N_("Click a bank at the level that you want."), "g",
                           STUDIO_EDIT_BASIN, true, .has_block = true, studio_block_is_liquid, "default:lava"},
    [SCORIA_TOOL_POUR] = {"pour", N_("Pour"), NULL, "u", STUDIO_EDIT_POUR, true, BRUSHED, true,
                          can_be_poured, "default:sand"},
    [SCORIA_TOOL_IGNITE] = {"ignite", N_("Ignite"), NULL, "n", STUDIO_EDIT_IGNITE, BRUSHED, false,
                            is_fire, "fire:basic_flame"},
    [SCORIA_TOOL_CARVE] = {"carve", N_("Carve"), NULL, "c", STUDIO_EDIT_CARVE, .has_size = true},
    [SCORIA_TOOL_PORTAL] = {"portal", N_("Portal"), N_("Drag from one corner of the frame to the other."), "t",
                            STUDIO_EDIT_PORTAL, true, .has_block = true, studio_block_is_sheet, "mcl_portals:portal"},
};
/* clang-format on */

const ScoriaTool *scoria_tool(ScoriaToolId id)
{
    return &tools[id];
}

const StudioChoice *scoria_brushes(void)
{
    static const StudioChoice brushes[] = {
        [STUDIO_BRUSH_CELL] = {"cell", N_("Cell")},
        [STUDIO_BRUSH_BOX] = {"box", N_("Box")},
        [STUDIO_BRUSH_SPHERE] = {"sphere", N_("Sphere")},
        [STUDIO_BRUSH_LINE] = {"line", N_("Line")},
        {0},
    };
    return brushes;
}
