/* Builds a portal's sheet and frame in one drag. */
#include "editor/stroke.h"

#include <glib/gi18n.h>

/* An upright portal faces the eye, and the End's lies flat. Either is sunk into the ground that it
 * starts on. */
static void aim(ScoriaStroke *stroke)
{
    scoria_stroke_aim(stroke);
    if (!stroke->has_edit)
        return;
    StudioEdit *edit = &stroke->edit;
    if (edit->side == STUDIO_SIDE_TOP && edit->to.y > stroke->scene->world->bounds.min.y)
        edit->from = edit->to = studio_pos_step(edit->to, STUDIO_SIDE_BOTTOM);
    const vec3s way = stroke->ray.direction;
    edit->side = fabsf(way.x) > fabsf(way.z) ? STUDIO_SIDE_RIGHT : STUDIO_SIDE_FRONT;
    if (stroke->block->shape == STUDIO_SHAPE_END_SHEET)
        edit->side = STUDIO_SIDE_TOP;
}

static ScoriaToolRequest drag(ScoriaStroke *stroke)
{
    scoria_stroke_follow_plane(stroke);
    return (ScoriaToolRequest){0};
}

static bool add_frame(StudioPalette *palette, StudioEdit *edit, GError **error)
{
    const bool is_end = palette->blocks[edit->block].shape == STUDIO_SHAPE_END_SHEET;
    edit->frame = studio_catalog_provide(
        palette, is_end ? "mcl_portals:end_portal_frame" : "default:obsidian", error);
    return edit->frame != 0;
}

const ScoriaTool scoria_tool_portal = {
    .name = "portal",
    .label = N_("Portal"),
    .hint = N_("Drag from one corner of the frame to the other."),
    .key = "t",
    .has_block = true,
    .kind = STUDIO_EDIT_PORTAL,
    .builds = true,
    .suits = studio_block_is_sheet,
    .usual_block = "mcl_portals:portal",
    .aim = aim,
    .press = scoria_stroke_begin_span,
    .drag = drag,
    .release = scoria_stroke_end_span,
    .add_blocks = add_frame,
};
