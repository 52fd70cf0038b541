#include "render/gl-objects.h"

#include "mesh/face.h"

GLuint studio_texture_new_plain(GLenum format, int width, int height)
{
    GLuint texture;
    glCreateTextures(GL_TEXTURE_2D, 1, &texture);
    glTextureStorage2D(texture, 1, format, width, height);
    glTextureParameteri(texture, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTextureParameteri(texture, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTextureParameteri(texture, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

GLuint studio_sampler_new_clamped(bool smooth)
{
    GLuint sampler;
    glCreateSamplers(1, &sampler);
    glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER,
                        smooth ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST_MIPMAP_LINEAR);
    glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, smooth ? GL_LINEAR : GL_NEAREST);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return sampler;
}

void studio_texture_clear(GLuint *texture)
{
    glDeleteTextures(1, texture);
    *texture = 0;
}

void studio_target_use(StudioTarget *target, GLenum format, bool with_depth, int width, int height)
{
    if (target->width != width || target->height != height) {
        studio_target_clear(target);
        target->format = format;
        target->width = width;
        target->height = height;
        target->color = studio_texture_new_plain(format, width, height);
        glCreateFramebuffers(1, &target->framebuffer);
        glNamedFramebufferTexture(target->framebuffer, GL_COLOR_ATTACHMENT0, target->color, 0);
        if (with_depth) {
            target->depth = studio_texture_new_plain(GL_DEPTH_COMPONENT32F, width, height);
            glNamedFramebufferTexture(target->framebuffer, GL_DEPTH_ATTACHMENT, target->depth, 0);
        }
    }
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, width, height);
}

void studio_target_clear(StudioTarget *target)
{
    glDeleteFramebuffers(1, &target->framebuffer);
    studio_texture_clear(&target->color);
    studio_texture_clear(&target->depth);
    *target = (StudioTarget){0};
}

StudioImage *studio_target_read(const StudioTarget *target)
{
    g_autoptr(StudioImage) upside_down = studio_image_new(target->width, target->height);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glReadPixels(0, 0, target->width, target->height, GL_RGBA, GL_UNSIGNED_BYTE,
                 upside_down->pixels);

    StudioImage *image = studio_image_new(target->width, target->height);
    for (int y = 0; y < target->height; y++)
        memcpy(&image->pixels[studio_image_index(image, 0, y)],
               &upside_down->pixels[studio_image_index(image, 0, target->height - 1 - y)],
               (size_t)target->width * sizeof(StudioPixel));
    return image;
}

GLuint studio_vertex_array_new(const StudioAttribute *attributes, GLuint count)
{
    GLuint array;
    glCreateVertexArrays(1, &array);
    for (GLuint i = 0; i < count; i++) {
        const StudioAttribute *each = &attributes[i];
        glEnableVertexArrayAttrib(array, i);
        glVertexArrayAttribBinding(array, i, each->binding);
        if (each->type == GL_FLOAT)
            glVertexArrayAttribFormat(array, i, each->size, each->type, GL_FALSE, each->offset);
        else
            glVertexArrayAttribIFormat(array, i, each->size, each->type, each->offset);
    }
    return array;
}

void studio_buffer_upload(GLuint *buffer, const void *data, size_t size)
{
    if (*buffer == 0)
        glCreateBuffers(1, buffer);
    glNamedBufferData(*buffer, (GLsizeiptr)size, data, GL_DYNAMIC_DRAW);
}

static void grow_indices(StudioPatchIndices *indices, int side, size_t patch_count)
{
    uint32_t *list = studio_patch_indices_new(side, patch_count);
    studio_buffer_upload(&indices->buffer, list,
                         patch_count * studio_patch_index_count(side) * sizeof *list);
    indices->patch_count = patch_count;
    g_free(list);
}

void studio_patch_indices_attach(StudioPatchIndices *indices, GLuint vertex_array, int side,
                                 size_t patch_count)
{
    if (patch_count > indices->patch_count)
        grow_indices(indices, side, 2 * patch_count);
    glVertexArrayElementBuffer(vertex_array, indices->buffer);
}

void studio_patches_draw(int side, size_t first_patch, size_t patch_count)
{
    glDrawElementsBaseVertex(GL_TRIANGLES, (GLsizei)(patch_count * studio_patch_index_count(side)),
                             GL_UNSIGNED_INT, NULL, (GLint)first_patch * side * side);
}
