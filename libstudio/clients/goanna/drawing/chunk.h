/* Goanna's part of a cached chunk: its light, and its copy in OpenGL's buffers. */
#pragma once

#include "render/client-drawing.h"
#include "render/material-drawing.h"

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
    StudioLitChunk *lit;
    StudioChunkChanges unsent; /* What its last update has left to upload. */
    GLuint block_vertices;     /* Of StudioBlockVertex, four for each quad. */
    GLuint lightmap;
    void *lattice_buffers; /* Those of the material that has the lattice; or NULL. */
} StudioGoannaChunk;

/* From an array of StudioCachedChunk. */
static inline StudioGoannaChunk *studio_goanna_chunk(const GPtrArray *chunks, guint index)
{
    return ((StudioCachedChunk *)chunks->pdata[index])->client_part;
}

/* How finely its lattice is cut, at its distance. */
StudioLavaDetail studio_goanna_chunk_detail(const StudioCachedChunk *chunk,
                                            const StudioFrame *frame);

/* As in StudioClientDrawing. */
void *studio_goanna_chunk_new(StudioCachedChunk *chunk);
void studio_goanna_chunk_free(void *client_part);
StudioChunkBytes studio_goanna_chunk_measure(const StudioCachedChunk *chunk,
                                             const StudioFrame *frame);
void studio_goanna_chunk_upload(StudioCachedChunk *chunk, StudioRendererWork *work);
