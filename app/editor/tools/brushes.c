/* The tools that work on the cells under a brush. A cell or a sphere paints as it is dragged, and a
 * box or a line is drawn out and takes effect on release. */
#include "editor/stroke.h"

#include <glib/gi18n.h>

enum {
    LONGEST_BRIDGED_GAP = 4 /* Cells. After a longer jump the pointer has passed an edge. */
};

static ScoriaToolRequest press(ScoriaStroke *stroke)
{
    const StudioBrush brush = stroke->edit.brush;
    if (!stroke->has_edit || brush == STUDIO_BRUSH_BOX || brush == STUDIO_BRUSH_LINE)
        return scoria_stroke_begin_span(stroke);
    stroke->phase = SCORIA_STROKE_DABBING;
    return scoria_stroke_request(stroke);
}

static ScoriaToolRequest drag(ScoriaStroke *stroke)
{
    const StudioPos last = stroke->edit.to;
    if (!scoria_stroke_follow_cells(stroke) && stroke->phase == SCORIA_STROKE_SPANNING)
        scoria_stroke_follow_plane(stroke);
    if (stroke->phase != SCORIA_STROKE_DABBING || studio_pos_equal(last, stroke->edit.to))
        return (ScoriaToolRequest){0};

    /* A line from the last cell, so that a quick hand leaves no gaps. */
    stroke->edit.from = last;
    ScoriaToolRequest request = scoria_stroke_request(stroke);
    if (request.edit.brush == STUDIO_BRUSH_CELL &&
        studio_box_contains(studio_box_around(last, LONGEST_BRIDGED_GAP), request.edit.to))
        request.edit.brush = STUDIO_BRUSH_LINE;
    return request;
}

/* A box's size is its thickness: out of the face that it starts on if it builds, else into it. */
static StudioEdit outline(const ScoriaStroke *stroke)
{
    const StudioEdit *edit = &stroke->edit;
    if (edit->brush != STUDIO_BRUSH_BOX)
        return *edit;
    return scoria_stroke_extrude(stroke, edit->side,
                                 stroke->tool->builds ? edit->size - 1 : 1 - edit->size);
}

static bool can_be_poured(const StudioBlock *block)
{
    return block->motion != STUDIO_MOTION_STATIC;
}

static bool is_fire(const StudioBlock *block)
{
    return block->motion == STUDIO_MOTION_FIRE;
}

#define LIKE_ANY_BRUSH                                                                             \
    .has_size = true, .has_run_button = true, .aim = scoria_stroke_aim, .press = press,            \
    .drag = drag, .release = scoria_stroke_end_span, .outline = outline

const ScoriaTool scoria_tool_place = {
    .name = "place",
    .label = N_("Place"),
    .key = "b",
    .starts_group = true,
    .has_brush = true,
    .has_block = true,
    .kind = STUDIO_EDIT_PLACE,
    .builds = true,
    LIKE_ANY_BRUSH,
};

const ScoriaTool scoria_tool_erase = {
    .name = "erase",
    .label = N_("Erase"),
    .key = "x",
    .has_brush = true,
    .kind = STUDIO_EDIT_ERASE,
    LIKE_ANY_BRUSH,
};

const ScoriaTool scoria_tool_paint = {
    .name = "paint",
    .label = N_("Paint"),
    .key = "p",
    .has_brush = true,
    .has_block = true,
    .kind = STUDIO_EDIT_PAINT,
    LIKE_ANY_BRUSH,
};

const ScoriaTool scoria_tool_source = {
    .name = "source",
    .label = N_("Liquid Source"),
    .key = "l",
    .starts_group = true,
    .has_brush = true,
    .has_block = true,
    .kind = STUDIO_EDIT_PLACE,
    .builds = true,
    .suits = studio_block_is_liquid,
    .usual_block = "default:lava",
    LIKE_ANY_BRUSH,
};

const ScoriaTool scoria_tool_pour = {
    .name = "pour",
    .label = N_("Pour"),
    .key = "u",
    .has_brush = true,
    .has_block = true,
    .kind = STUDIO_EDIT_POUR,
    .builds = true,
    .suits = can_be_poured,
    .usual_block = "default:sand",
    .starts_simulation = true,
    LIKE_ANY_BRUSH,
};

const ScoriaTool scoria_tool_ignite = {
    .name = "ignite",
    .label = N_("Ignite"),
    .key = "n",
    .has_brush = true,
    .kind = STUDIO_EDIT_IGNITE,
    .suits = is_fire,
    .usual_block = "fire:basic_flame",
    .starts_simulation = true,
    LIKE_ANY_BRUSH,
};

const ScoriaTool scoria_tool_carve = {
    .name = "carve",
    .label = N_("Carve"),
    .key = "c",
    .kind = STUDIO_EDIT_CARVE,
    .starts_simulation = true,
    LIKE_ANY_BRUSH,
};
