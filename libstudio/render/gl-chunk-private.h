/* A lit chunk, and its copy in OpenGL's buffers. */
#pragma once

#include "light/lit-chunk.h"
#include "render/frame.h"

#include <epoxy/gl.h>

enum {
    STUDIO_FACE_SIDE = 2 /* Vertices along the edge of a block face. */
};

typedef struct {
    vec3s position;
    vec2s texture, lightmap;
    vec3s normal;
    uint32_t contacts;
} StudioBlockVertex;

typedef struct {
    GLuint vertices; /* Of StudioLavaVertex. */
    GLuint light;    /* Of StudioLavaLight. */
} StudioLavaBuffers;

typedef struct {
    StudioLitChunk *lit;
    float distance;        /* From the eye, in the frame being drawn. */
    size_t held, needed;   /* Bytes: after its last update, and at most for that frame. */
    GLuint block_vertices; /* Of StudioBlockVertex, four for each face. */
    GLuint lightmap;
    StudioLavaBuffers patches; /* Of a near lattice. */
    StudioLavaBuffers quads;
    size_t quad_count;
    bool *has_stand_in; /* By near patch: whether its quad may be drawn instead. */
} StudioGlChunk;

static inline StudioLavaDetail studio_gl_chunk_detail(const StudioGlChunk *chunk,
                                                      const StudioFrame *frame)
{
    const StudioLavaDetail near = frame->shoreless ? STUDIO_LAVA_SHORELESS : STUDIO_LAVA_NEAR;
    return chunk->distance < STUDIO_LAVA_FAR_DISTANCE ? near : STUDIO_LAVA_FAR;
}

/* Takes ownership of `lit`. */
StudioGlChunk *studio_gl_chunk_new(StudioLitChunk *lit);
void studio_gl_chunk_free(StudioGlChunk *chunk);

/* Frees all that was made for it, which its next update makes again. */
void studio_gl_chunk_empty(StudioGlChunk *chunk);

/* Uploads what an update of the lit chunk has made stale. */
void studio_gl_chunk_refresh(StudioGlChunk *chunk, StudioChunkChanges changes);
