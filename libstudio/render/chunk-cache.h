/* Keeps a scene ready to draw from one frame to the next, redoing only what a change calls for.
 * A chunk is meshed and lit when it first comes into view. */
#pragma once

#include "light/shot.h"
#include "render/pass.h"
#include "render/renderer.h"

/* Zeroed, it is empty. */
typedef struct {
    StudioWorld *whole; /* Snapshots of what the rest was made from. */
    StudioMaterial *material;
    StudioScene *scene; /* Without what is cut away. */
    StudioOccluders *occluders;
    GArray *candidates, *lamps; /* Before and after the spacing rule. */
    StudioDamage unsurveyed;    /* Where those are out of date. */
    GError *lamp_error;         /* Why there are none, until the scene or material changes. */
    GPtrArray *chunks;          /* Of StudioGlChunk or NULL, indexed as the world's. */
    GPtrArray *visible;
    StudioRendererWork work;
} StudioChunkCache;

/* Fills in the pass's lighting and chunks from its frame, view and sky; or refuses a frame that
 * is past the budget. */
bool studio_chunk_cache_prepare(StudioChunkCache *cache, StudioPass *pass, GError **error);
void studio_chunk_cache_clear(StudioChunkCache *cache);
