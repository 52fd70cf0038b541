/* The steps that tools are made of. */
#pragma once

#include "editor/tool.h"

/* The cell under the pointer, if there is one. */
bool scoria_stroke_pick(const ScoriaStroke *stroke, StudioRayHit *hit);

/* Where the pointer's ray crosses the plane through a point that is parallel to the edit's side. */
bool scoria_stroke_cross_plane(const ScoriaStroke *stroke, vec3s through, vec3s *point);

/* The usual `aim`: the tool's kind of edit, with its brush, at the cell under the pointer. */
void scoria_stroke_aim(ScoriaStroke *stroke);

/* Each moves the edit's far end. The first goes to the cell under the pointer, and returns whether
 * there is one. The second stays in the plane that the stroke began in. */
bool scoria_stroke_follow_cells(ScoriaStroke *stroke);
void scoria_stroke_follow_plane(ScoriaStroke *stroke);

/* A `press` for a tool that takes effect on release, and a `release` that asks for its outline. */
ScoriaToolRequest scoria_stroke_begin_span(ScoriaStroke *stroke);
ScoriaToolRequest scoria_stroke_end_span(ScoriaStroke *stroke, bool with_control);

/* The edit as a box that reaches so many cells further out of a side. */
StudioEdit scoria_stroke_extrude(const ScoriaStroke *stroke, StudioSide side, int cells);

StudioEdit scoria_stroke_get_outline(const ScoriaStroke *stroke);

/* A request for the outline, if there is one. */
ScoriaToolRequest scoria_stroke_request(const ScoriaStroke *stroke);

/* A request to move, copy or erase the selection, if there is one. */
ScoriaToolRequest scoria_stroke_use_selection(const ScoriaStroke *stroke, StudioEditKind kind,
                                              StudioPos offset);
