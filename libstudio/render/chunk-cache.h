/* Keeps a scene ready to draw from one frame to the next, redoing only what a change calls for.
 * A chunk is meshed and lit when it first comes into view. */
#pragma once

#include "render/cached-chunks.h"
#include "render/pass.h"

/* Has the frame's client bring the visible chunks up to date, and lists them in the pass; or
 * refuses a frame that is past the budget. */
bool studio_chunk_cache_prepare(StudioChunkCache *cache, StudioPass *pass, GError **error);
void studio_chunk_cache_clear(StudioChunkCache *cache);
