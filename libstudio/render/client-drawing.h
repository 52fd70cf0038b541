/* How a client turns a scene into a picture. The renderer keeps the chunks and their faces, finds
 * those in view, and holds the frame to its budget; light, vertices, targets and passes are the
 * client's. For each frame it calls follow(), light(), update_chunk(), upload_chunk() and draw(),
 * in that order, and stops early if the frame is refused. */
#pragma once

#include "mesh/material-meshing.h"
#include "render/block-textures.h"
#include "render/cached-chunks.h"

typedef struct StudioClientDrawing {
    /* Whether it draws materials by render/material-drawing.h. If not, every block is an ordinary
     * one of its material's shape, and no lattice is made. */
    bool draws_materials;

    /* Whether it draws as stock Luanti does, from `polygons` alone, with override.txt applied. */
    bool draws_polygons;

    /* What its own targets take, for each sample of the scene and each pixel of the picture. */
    size_t bytes_per_sample, bytes_per_pixel;

    /* Each renderer gives the client so many bytes of `state`, zeroed. */
    size_t state_size;
    void (*clear_state)(void *state);

    /* Takes note of how cache->scene has changed. After STUDIO_REDO_MESH all of it is new, and
     * there are no chunks. Otherwise `boxes` has a StudioBox round each chunk's changed cells. */
    void (*follow)(void *state, const StudioChunkCache *cache, StudioRedo redo,
                   const GArray *boxes);

    /* Works out the frame's light, without touching a chunk's. It sets `needed` in each visible
     * chunk and adds to the budget, and may refuse the frame. */
    bool (*light)(void *state, const StudioChunkCache *cache, const StudioPass *pass,
                  StudioBudget *budget, GError **error);

    /* Makes and frees a chunk's `client_part`. */
    void *(*new_chunk)(StudioCachedChunk *chunk);
    void (*free_chunk)(void *client_part);

    /* What a chunk's planned faces will take once drawn. Called on several threads at once. */
    StudioChunkBytes (*measure_chunk)(const StudioCachedChunk *chunk, const StudioFrame *frame);

    /* Renews a visible chunk's geometry if it is stale, lights it, and sets `held`. It is called on
     * several threads at once, so whatever needs OpenGL is left to upload_chunk(). */
    void (*update_chunk)(const void *state, const StudioScene *scene, const StudioFrame *frame,
                         StudioCachedChunk *chunk);
    void (*upload_chunk)(StudioCachedChunk *chunk, StudioRendererWork *work);

    /* Draws pass->chunks, and leaves things as studio_renderer_draw() promises. */
    void (*draw)(void *state, const StudioPass *pass, StudioBlockTextures *textures,
                 GLuint framebuffer);

    /* As studio_renderer_get_lamps(); NULL in a client that has none. */
    const GArray *(*get_lamps)(const void *state, bool with_dropped);
} StudioClientDrawing;

static inline const StudioClientDrawing *studio_frame_client(const StudioFrame *frame)
{
    return studio_material_get_client(frame->material)->drawing;
}

/* Whether the frame's chunks are meshed with a lattice. */
static inline bool studio_frame_has_lattice(const StudioFrame *frame)
{
    return studio_frame_client(frame)->draws_materials &&
           studio_meshing_wants_lattice(frame->material);
}
