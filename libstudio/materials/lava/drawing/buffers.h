/* One chunk's lava in OpenGL's buffers. */
#pragma once

#include "render/material-drawing.h"

typedef struct {
    GLuint vertices; /* Of StudioLavaVertex. */
    GLuint light;    /* Of StudioLavaLight. */
} StudioLavaStreams;

typedef struct {
    StudioLavaStreams patches; /* Of a near lattice. */
    StudioLavaStreams quads;
    size_t quad_count;
    bool *has_stand_in; /* By near patch: whether its quad may be drawn instead. */
} StudioLavaBuffers;

/* As in StudioLatticeDrawing. */
size_t studio_lava_bytes_per_face(StudioLavaDetail detail);
void studio_lava_buffers_upload(void **buffers, const StudioLitChunk *chunk,
                                StudioChunkChanges changes);
void studio_lava_buffers_free(void *data);
