/* Small wrappers round OpenGL objects. A zeroed one is empty, and clearing it is harmless. */
#pragma once

#include "image/image.h"

#include <epoxy/gl.h>

/* A texture to draw into and then read. */
typedef struct {
    GLuint framebuffer, color, depth;
    GLenum format;
    int width, height;
} StudioTarget;

/* Makes the target current, first remaking it if the size is new. */
void studio_target_use(StudioTarget *target, GLenum format, bool with_depth, int width, int height);
void studio_target_clear(StudioTarget *target);
StudioImage *studio_target_read(const StudioTarget *target);

/* One level, filtered, clamped at the edges. */
GLuint studio_texture_new_plain(GLenum format, int width, int height);

/* Reads a mipmapped texture clamped at its edges, and blends its levels. Within a level it is
 * bilinear if `smooth`, and otherwise takes the nearest texel. */
GLuint studio_sampler_new_clamped(bool smooth);

void studio_texture_clear(GLuint *texture);

typedef struct {
    GLuint binding; /* Which of the bound vertex buffers it is read from. */
    GLint size;
    GLenum type; /* GL_FLOAT or GL_UNSIGNED_INT. */
    GLuint offset;
} StudioAttribute;

/* Attributes take the locations 0, 1, 2… */
GLuint studio_vertex_array_new(const StudioAttribute *attributes, GLuint count);

/* Replaces all that the buffer holds, making it if it is 0. */
void studio_buffer_upload(GLuint *buffer, const void *data, size_t size);

/* Triangles for a run of square patches of vertices, shared by all the chunks that draw them. */
typedef struct {
    GLuint buffer;
    size_t patch_count;
} StudioPatchIndices;

/* Attaches to the vertex array indices for at least `patch_count` patches, `side` vertices wide. */
void studio_patch_indices_attach(StudioPatchIndices *indices, GLuint vertex_array, int side,
                                 size_t patch_count);
void studio_patches_draw(int side, size_t first_patch, size_t patch_count);
