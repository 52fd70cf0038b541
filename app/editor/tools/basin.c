/* Fills a hollow with liquid, in one click. */
#include "editor/stroke.h"

#include <glib/gi18n.h>

static ScoriaToolRequest press(ScoriaStroke *stroke)
{
    return scoria_stroke_request(stroke);
}

const ScoriaTool scoria_tool_basin = {
    .name = "basin",
    .label = N_("Fill Basin"),
    .hint = N_("Click a bank at the level that you want."),
    .key = "g",
    .has_block = true,
    .kind = STUDIO_EDIT_BASIN,
    .builds = true,
    .suits = studio_block_is_liquid,
    .usual_block = "default:lava",
    .is_unbounded = true,
    .aim = scoria_stroke_aim,
    .press = press,
};
