/* The light on a chunk's faces, one 32-bit word a sample.
 *
 * A word holds red in its low 10 bits, then green and blue. Each is the fourth root of
 * light / STUDIO_LIGHTMAP_MAX, which keeps steps invisible from a dark cave to beside a lamp. There
 * is a tile of words for each face, in the mesh's order, in rows from the first word. */
#pragma once

#include "light/base-light.h"
#include "light/shot.h"

enum {
    STUDIO_LIGHTMAP_MAX = 256,
    STUDIO_LIGHTMAP_TILES_ACROSS = 32,
    STUDIO_LIGHTMAP_WIDTH = STUDIO_LIGHTMAP_TILES_ACROSS * STUDIO_TILE_SIDE,
};

/* A shot, and the part that it plays in the frame. */
typedef struct {
    StudioShot *shot;
    int light; /* Its index among the frame's lights. */
    vec3s color;
} StudioLanded;

typedef struct {
    guint face_count;
    int height;
    uint32_t *words;

    /* Private. */
    StudioBaseLight *base;
    bool *stale; /* By face. */
    bool any_stale;
    vec3s ambient;
    bool occlusion;
} StudioLightmap;

/* For `faces`, an array of StudioFace within a chunk's box. */
StudioLightmap *studio_lightmap_new(const StudioOccluders *occluders, StudioBox chunk,
                                    const GArray *faces);
void studio_lightmap_free(StudioLightmap *lightmap);

ivec3s studio_lightmap_tile_origin(guint face);

/* Measures the base light again, for the same faces. */
void studio_lightmap_rebase(StudioLightmap *lightmap, const StudioOccluders *occluders,
                            StudioBox chunk, const GArray *faces);

/* Marks the faces of a shot that has come, gone or changed colour. */
void studio_lightmap_touch(StudioLightmap *lightmap, const StudioShot *shot);

/* Sums `landed`, an array of StudioLanded, and the base light into the words of the faces that
 * need it. Returns whether any did. */
bool studio_lightmap_resolve(StudioLightmap *lightmap, const GArray *landed,
                             const StudioLighting *lighting);
