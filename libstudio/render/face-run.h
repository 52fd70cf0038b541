/* What a material's draw() is given. */
#pragma once

#include "render/block-textures.h"

/* Some faces of one block in one chunk, with their vertices bound. A vertex shader gets:
 *
 *     layout(location = 0) in vec3 position;             In the world.
 *     layout(location = 1) in vec4 texture_and_lightmap; In xy the tile, with y = 0 at its top.
 *     layout(location = 2) in vec3 normal;               Of the face's side.
 *     layout(location = 3) in uint contacts;             As in StudioFace.
 *
 * shaders/frame.glsl has the camera and the clock, and shaders/clients/goanna/haze.glsl the fog. */
typedef struct StudioFaceRun {
    const StudioPass *pass;
    const StudioBlock *block;
    const StudioBatch *batch; /* Of the first face. */
    StudioBlockTextures *textures;
    bool follows_own; /* The same material drew the last run, and its program is still in use. */

    /* For studio_face_run_draw(). */
    size_t first_index, index_count;
    int base_vertex;
} StudioFaceRun;

/* Binds the block's present frame to a texture unit, with mipmaps. It may be bound to several, and
 * read through a sampler from studio_sampler_new_clamped() at each. */
static inline void studio_face_run_bind_texture(const StudioFaceRun *run, GLuint unit)
{
    studio_block_textures_bind(run->textures, run->pass, run->batch, unit);
}

/* Draws the faces with the program in use. It may be called once for each of several programs. */
static inline void studio_face_run_draw(const StudioFaceRun *run)
{
    glDrawElementsBaseVertex(GL_TRIANGLES, (GLsizei)run->index_count, GL_UNSIGNED_INT,
                             GSIZE_TO_POINTER(run->first_index * sizeof(uint32_t)),
                             run->base_vertex);
}
