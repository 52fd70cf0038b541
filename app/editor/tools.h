/* What the left button does in the view. */
#pragma once

#include "studio.h"

typedef enum {
    SCORIA_TOOL_ORBIT,
    SCORIA_TOOL_FLY,
    SCORIA_TOOL_PLACE,
    SCORIA_TOOL_ERASE,
    SCORIA_TOOL_PAINT,
    SCORIA_TOOL_PICK,
    SCORIA_TOOL_SELECT,
    SCORIA_TOOL_SOURCE,
    SCORIA_TOOL_BASIN,
    SCORIA_TOOL_POUR,
    SCORIA_TOOL_IGNITE,
    SCORIA_TOOL_CARVE,
    SCORIA_TOOL_PORTAL,
    SCORIA_TOOL_COUNT
} ScoriaToolId;

/* The texts are untranslated. */
typedef struct {
    const char *name;
    const char *label, *hint;
    const char *key;
    StudioEditKind kind;
    bool builds; /* It works on the cell in front of a face. */
    bool has_brush, has_size, has_block;
    bool (*suits)(const StudioBlock *block); /* Or NULL for any. */
    const char *usual_block;                 /* What it uses when the chosen block does not suit. */
} ScoriaTool;

const ScoriaTool *scoria_tool(ScoriaToolId id);

/* Indexed by StudioBrush, and ends with a NULL name. Their keys are 1 to 4. */
const StudioChoice *scoria_brushes(void);
