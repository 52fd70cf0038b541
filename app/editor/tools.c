#include "editor/tools.h"

#include <glib/gi18n.h>

/* Each line names a descriptor, scoria_tool_NAME, that a file in tools/ defines. */
/* clang-format off */
#define EACH_TOOL(TOOL) \
    TOOL(orbit) \
    TOOL(fly) \
    TOOL(place) \
    TOOL(erase) \
    TOOL(paint) \
    TOOL(pick) \
    TOOL(select) \
    TOOL(source) \
    TOOL(basin) \
    TOOL(pour) \
    TOOL(ignite) \
    TOOL(carve) \
    TOOL(portal)
/* clang-format on */

#define DECLARE(name) extern const ScoriaTool scoria_tool_##name;
#define LIST(name) &scoria_tool_##name,

EACH_TOOL(DECLARE)

const ScoriaTool *const *scoria_tools(void)
{
    static const ScoriaTool *const tools[] = {EACH_TOOL(LIST) NULL};
    return tools;
}

const ScoriaTool *scoria_tool_find(const char *name)
{
    const ScoriaTool *const *tool = scoria_tools();
    while (*tool && !g_str_equal((*tool)->name, name))
        tool++;
    return *tool;
}

const StudioChoice *scoria_brushes(void)
{
    static const StudioChoice brushes[] = {
        [STUDIO_BRUSH_CELL] = {.name = "cell", .label = N_("Cell")},
        [STUDIO_BRUSH_BOX] = {.name = "box", .label = N_("Box")},
        [STUDIO_BRUSH_SPHERE] = {.name = "sphere", .label = N_("Sphere")},
        [STUDIO_BRUSH_LINE] = {.name = "line", .label = N_("Line")},
        {0},
    };
    return brushes;
}
