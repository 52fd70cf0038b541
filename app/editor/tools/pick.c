/* Takes the block under the pointer in hand. */
#include "editor/stroke.h"

#include <glib/gi18n.h>

static ScoriaToolRequest press(ScoriaStroke *stroke)
{
    return (ScoriaToolRequest){
        .block =
            stroke->has_edit ? studio_scene_block_at(stroke->scene, stroke->edit.to)->name : NULL};
}

const ScoriaTool scoria_tool_pick = {
    .name = "pick",
    .label = N_("Pick"),
    .key = "i",
    .has_block = true,
    .aim = scoria_stroke_aim,
    .press = press,
};
