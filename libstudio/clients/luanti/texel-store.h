/* One buffer texture that holds every frame of every tile in view, one after another. So a chunk is
 * drawn with no change of texture, and playing an animation uploads no pixels. */
#pragma once

#include "render/texture-content.h"

#include <epoxy/gl.h>

/* Where a tile's frames lie. They are stored row by row, from the top. */
typedef struct {
    guint first;
    int width, height; /* Of one frame. */
} StudioStoredTile;

/* Zeroed, it is empty. */
typedef struct {
    GLuint buffer, texture;
    size_t used, capacity; /* In texels. */
    size_t most_texels;    /* Of one frame. */
    GHashTable *tiles;
} StudioTexelStore;

/* What a frame needs of the store. `contents` is of StudioTextureContent, of which the artwork, the
 * colour and `tints_grey` count. */
typedef struct {
    const GArray *contents;
    size_t most_texels; /* Larger frames are reduced, so that all fit. */
    size_t texels;      /* An upper bound. */
} StudioTexelPlan;

StudioTexelPlan studio_texel_plan(const GArray *contents, size_t most_texels);

/* The most that a store takes after it has followed a plan. */
size_t studio_texel_plan_bytes(const StudioTexelPlan *plan);

/* Uploads what is missing. To make room it drops what the plan does not need. */
void studio_texel_store_follow(StudioTexelStore *store, const StudioTexelPlan *plan);

/* For a content of the last plan. */
StudioStoredTile studio_texel_store_find(const StudioTexelStore *store,
                                         const StudioTextureContent *content);

void studio_texel_store_clear(StudioTexelStore *store);
