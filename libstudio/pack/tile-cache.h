/* Tiles that have been composed, each with the images that went into it. A tile is used again for
 * as long as its names lead to those very images. Any thread may use a cache. */
#pragma once

#include "image/artwork.h"

typedef struct {
    char *name;
    StudioImage *image; /* NULL if there was none. */
} StudioTileInput;

typedef struct {
    GArray *inputs;         /* Of StudioTileInput. */
    StudioArtwork *artwork; /* NULL if an image was lacking, or there is a problem. */
    char *problem;          /* What is wrong with the string, or NULL. */
} StudioComposedTile;

/* It has no inputs yet. */
StudioComposedTile *studio_composed_tile_new(void);
void studio_composed_tile_add_input(StudioComposedTile *tile, const char *name, StudioImage *image);

typedef struct StudioTileCache StudioTileCache;

/* Starts with the tiles that were used from `earlier`, which may be NULL. */
StudioTileCache *studio_tile_cache_new(StudioTileCache *earlier);
void studio_tile_cache_free(StudioTileCache *cache);

/* Whether the tile's inputs are still right. It is called with no lock held. */
typedef bool StudioTileCheck(const StudioComposedTile *tile, gconstpointer data);

/* The first under the key that passes the check, or NULL. It lasts as long as the cache. */
const StudioComposedTile *studio_tile_cache_find(StudioTileCache *cache, const char *key,
                                                 StudioTileCheck *check, gconstpointer data);

/* Takes the tile. */
void studio_tile_cache_add(StudioTileCache *cache, const char *key, StudioComposedTile *tile);
