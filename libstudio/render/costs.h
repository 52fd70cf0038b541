/* What drawing costs, in work and in memory. */
#pragma once

#include <glib.h>

/* Running totals of the costly work, for tests and profiling. */
typedef struct {
    guint64 meshes;      /* Chunks meshed. */
    guint64 shots;       /* Lights shot at a whole chunk. */
    gint64 microseconds; /* Spent on meshes and light, up to their buffers. */
} StudioRendererWork;

typedef enum {
    STUDIO_COST_PIXELS,
    STUDIO_COST_ARTWORK,
    STUDIO_COST_FACES, /* With the cells that they are made from. */
    STUDIO_COST_LAVA,
    STUDIO_COST_LIGHT,
    STUDIO_COST_COUNT
} StudioCost;

typedef struct {
    size_t allowed;
    size_t bytes[STUDIO_COST_COUNT];
} StudioBudget;

/* What one chunk takes, apart from any light that depends on the frame's lamps. */
typedef struct {
    size_t faces, lattice;
} StudioChunkBytes;

static inline size_t studio_chunk_bytes_total(StudioChunkBytes bytes)
{
    return bytes.faces + bytes.lattice;
}
