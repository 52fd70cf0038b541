#include "render/renderer.h"

#include "base/error.h"
#include "config.h"
#include "render/blend-pass-private.h"
#include "render/budget.h"
#include "render/chunk-cache.h"
#include "render/finish-pass-private.h"
#include "render/headless-private.h"
#include "render/lava-pass-private.h"

#include <glib/gi18n-lib.h>

enum {
    NEEDED_GL_VERSION = 45
};

struct StudioRenderer {
    const char *name;
    bool software;
    StudioPrograms *programs;
    StudioChunkCache cache;
    StudioUniformBlocks uniforms;
    StudioTarget scene, offscreen;
    GLuint no_vertices; /* The vertex array of passes that cover the screen. */
    StudioLavaPass lava;
    StudioBlockPass blocks;
    StudioBlendPass blend;
    StudioFinishPass finish;
};

StudioRenderer *studio_renderer_new(GError **error)
{
    STUDIO_TAKE_DRIVER_TURN();
    if (!epoxy_is_desktop_gl() || epoxy_gl_version() < NEEDED_GL_VERSION) {
        studio_error_set(error, STUDIO_ERROR_GRAPHICS,
                         _("Scoria needs OpenGL 4.5, but the graphics driver offers “%s”"),
                         (const char *)glGetString(GL_VERSION));
        return NULL;
    }
    StudioRenderer *renderer = g_new0(StudioRenderer, 1);
    renderer->name = (const char *)glGetString(GL_RENDERER);
    renderer->software = studio_context_is_software();
    renderer->programs = studio_programs_new();
    glCreateVertexArrays(1, &renderer->no_vertices);
    return renderer;
}

void studio_renderer_free(StudioRenderer *renderer)
{
    STUDIO_TAKE_DRIVER_TURN();
    studio_finish_pass_clear(&renderer->finish);
    studio_blend_pass_clear(&renderer->blend);
    studio_block_pass_clear(&renderer->blocks);
    studio_lava_pass_clear(&renderer->lava);
    glDeleteVertexArrays(1, &renderer->no_vertices);
    studio_target_clear(&renderer->offscreen);
    studio_target_clear(&renderer->scene);
    studio_uniform_blocks_clear(&renderer->uniforms);
    studio_chunk_cache_clear(&renderer->cache);
    studio_programs_free(renderer->programs);
    g_free(renderer);
}

static bool check_gl(const StudioRenderer *renderer, GError **error)
{
    const GLenum code = glGetError();
    if (!studio_programs_check(renderer->programs, error))
        return false;
    if (code == GL_OUT_OF_MEMORY)
        return studio_fail(error, STUDIO_ERROR_GRAPHICS, _("The graphics driver is out of memory"));
    return code == GL_NO_ERROR ||
           studio_fail(error, STUDIO_ERROR_GRAPHICS, _("OpenGL reports error 0x%04x"), code);
}

static void draw_sky(const StudioRenderer *renderer, const StudioPass *pass)
{
    if (!studio_pass_shows_sky(pass))
        return;
    glBindVertexArray(renderer->no_vertices);
    studio_pass_use_program(pass, "clients/goanna/sky.vert", "clients/goanna/sky.frag", "");
    glDepthFunc(GL_GEQUAL);
    studio_pass_cover_target();
    glDepthFunc(GL_GREATER);
}

static void draw_scene(StudioRenderer *renderer, const StudioPass *pass)
{
    static const float zero[4] = {0};
    const int samples = studio_frame_samples(pass->frame);
    studio_target_use(&renderer->scene, GL_RGBA16F, true, pass->frame->width * samples,
                      pass->frame->height * samples);
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_BLEND);
    glDisable(GL_CULL_FACE);
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_GREATER);
    glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
    if (!studio_pass_shows_sky(pass))
        glClearBufferfv(GL_COLOR, 0, zero);
    glClearBufferfv(GL_DEPTH, 0, zero);

    studio_block_pass_draw(&renderer->blocks, pass, false);
    studio_pass_start_filling(pass);
    studio_lava_pass_draw(&renderer->lava, pass);
    /* The lava's banks come after it, so that the depth test can skip most of their pixels. */
    studio_block_pass_draw(&renderer->blocks, pass, true);
    draw_sky(renderer, pass);
    studio_blend_pass_draw(&renderer->blend, &renderer->blocks, pass, &renderer->scene);

    glClipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
    glDepthFunc(GL_LESS);
    glDisable(GL_DEPTH_TEST);
}

bool studio_renderer_draw(StudioRenderer *renderer, const StudioFrame *frame, unsigned framebuffer,
                          GError **error)
{
    STUDIO_TAKE_DRIVER_TURN();
    if (!studio_frame_check(frame, error))
        return false;
    StudioPass pass = {
        .frame = frame,
        .programs = renderer->programs,
        .view = studio_projection(&frame->camera, (float)frame->width / (float)frame->height),
        .sky = studio_sky(studio_scene_get_look(frame->scene, frame->material)),
        .channel = (StudioChannel)studio_material_get_int(frame->material, &studio_view_channel),
        .most_texels = studio_budget_most_texels(frame),
        .software = renderer->software,
    };
    if (pass.channel == STUDIO_CHANNEL_LIT)
        pass.water =
            studio_water_around(frame->scene, frame->material, &pass.sky, frame->camera.eye);
    const gint64 start = g_get_monotonic_time();
    studio_block_pass_forget(&renderer->blocks, &pass);
    const bool prepared = studio_chunk_cache_prepare(&renderer->cache, &pass, error);
    renderer->cache.work.microseconds += g_get_monotonic_time() - start;
    if (!prepared)
        return false;
    studio_uniform_blocks_upload(&renderer->uniforms, &pass);
    draw_scene(renderer, &pass);
    glBindVertexArray(renderer->no_vertices);
    studio_finish_pass_draw(&renderer->finish, &pass, renderer->scene.color, framebuffer);
    return check_gl(renderer, error);
}

bool studio_renderer_draw_offscreen(StudioRenderer *renderer, const StudioFrame *frame,
                                    GError **error)
{
    STUDIO_TAKE_DRIVER_TURN();
    if (!studio_frame_check(frame, error))
        return false;
    studio_target_use(&renderer->offscreen, GL_RGBA8, false, frame->width, frame->height);
    const bool drawn =
        studio_renderer_draw(renderer, frame, renderer->offscreen.framebuffer, error);
    glFinish();
    return drawn;
}

StudioImage *studio_renderer_capture(StudioRenderer *renderer, const StudioFrame *frame,
                                     GError **error)
{
    STUDIO_TAKE_DRIVER_TURN();
    if (!studio_renderer_draw_offscreen(renderer, frame, error))
        return NULL;
    return studio_target_read(&renderer->offscreen);
}

bool studio_context_is_software(void)
{
    return strstr((const char *)glGetString(GL_RENDERER), "llvmpipe") != NULL;
}

const char *studio_renderer_get_name(const StudioRenderer *renderer)
{
    return renderer->name;
}

StudioRendererWork studio_renderer_get_work(const StudioRenderer *renderer)
{
    return renderer->cache.work;
}

const GArray *studio_renderer_get_lamps(const StudioRenderer *renderer, bool with_dropped)
{
    return with_dropped ? renderer->cache.candidates : renderer->cache.lamps;
}
