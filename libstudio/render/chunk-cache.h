/* Keeps a scene ready to draw from one frame to the next, redoing only what a change calls for.
 * A chunk is meshed and lit when it first comes into view. */
#pragma once

#include "mesh/meshed-chunk.h"
#include "render/pass.h"
#include "render/renderer.h"

typedef struct {
    StudioMeshedChunk geometry;
    void *client_part;   /* Its light and its buffers, as the client keeps them. */
    float distance;      /* From the eye, in the frame being drawn. */
    size_t held, needed; /* Bytes: after its last update, and at most for that frame. */
} StudioCachedChunk;

/* Zeroed, it is empty. */
typedef struct {
    const struct StudioClientDrawing *client; /* Of the last frame; or NULL. */
    void *client_state;

    StudioScene *scene; /* A snapshot, without what is cut away. */
    GPtrArray *chunks;  /* Of StudioCachedChunk or NULL, indexed as the world's. */
    GPtrArray *visible; /* Nearest first. */
    StudioRendererWork work;

    /* Private: what the snapshot was made from. */
    StudioBox shown;
    StudioWorld *uncut; /* NULL if nothing is cut away. */
    GArray *settings;   /* Of double: the values of those that cost more than a uniform. */
} StudioChunkCache;

/* Has the frame's client bring the visible chunks up to date, and lists them in the pass; or
 * refuses a frame that is past the budget. */
bool studio_chunk_cache_prepare(StudioChunkCache *cache, StudioPass *pass, GError **error);
void studio_chunk_cache_clear(StudioChunkCache *cache);
