#include "clients/goanna/drawing/finish-pass.h"

enum {
    NARROW_DIVISOR = 8,
    WIDE_DIVISOR = 32,
    STRIDE_LOCATION = 0,
};

/* These targets are small, and the software driver filters whole floats fastest. */
static void use_fraction(StudioTarget *target, const StudioFrame *frame, int divisor)
{
    studio_target_use(target, GL_RGBA32F, false, MAX(frame->width / divisor, 1),
                      MAX(frame->height / divisor, 1));
}

/* Draws `source` over the current target, with taps so many of that target's texels apart. */
static void filter(const StudioTarget *target, GLuint source, float across, float down)
{
    glBindTextureUnit(0, source);
    glUniform2f(STRIDE_LOCATION, across / (float)target->width, down / (float)target->height);
    studio_pass_cover_target();
}

/* Leaves the result in level[0]. */
static void blur(StudioTarget level[2], GLuint source, const StudioFrame *frame, int divisor)
{
    use_fraction(&level[1], frame, divisor);
    filter(&level[1], source, 1, 0);
    use_fraction(&level[0], frame, divisor);
    filter(&level[0], level[1].color, 0, 1);
}

static void draw_glow(StudioFinishPass *finish, const StudioPass *pass, GLuint scene_texture)
{
    const float quarter_texel = 0.25f;
    studio_pass_use_screen_program(pass, "clients/goanna/glow.frag", "PICK");
    use_fraction(&finish->narrow[0], pass->frame, NARROW_DIVISOR);
    filter(&finish->narrow[0], scene_texture, quarter_texel, quarter_texel);

    studio_pass_use_screen_program(pass, "clients/goanna/glow.frag", "BLUR");
    blur(finish->narrow, finish->narrow[0].color, pass->frame, NARROW_DIVISOR);
    blur(finish->wide, finish->narrow[0].color, pass->frame, WIDE_DIVISOR);

    studio_pass_use_screen_program(pass, "clients/goanna/glow.frag", "SUM");
    use_fraction(&finish->glow, pass->frame, NARROW_DIVISOR);
    glBindTextureUnit(1, finish->wide[0].color);
    filter(&finish->glow, finish->narrow[0].color, 0, 0);
}

static const char *treatment(const StudioPass *pass, bool graded)
{
    if (graded)
        return "GRADED";
    const bool is_light = pass->channel == STUDIO_CHANNEL_LIT ||
                          pass->channel == STUDIO_CHANNEL_EMISSION ||
                          pass->channel == STUDIO_CHANNEL_LIGHT;
    return is_light ? "" : "RAW";
}

void studio_finish_pass_draw(StudioFinishPass *finish, const StudioPass *pass, bool graded,
                             GLuint scene_texture, GLuint framebuffer)
{
    if (graded)
        draw_glow(finish, pass, scene_texture);

    g_autofree char *defines = g_strdup_printf("SAMPLES=%d %s", studio_frame_samples(pass->frame),
                                               treatment(pass, graded));
    studio_pass_use_screen_program(pass, "clients/goanna/finish.frag", defines);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, pass->frame->width, pass->frame->height);
    glBindTextureUnit(0, scene_texture);
    glBindTextureUnit(1, finish->glow.color);
    studio_pass_cover_target();
}

void studio_finish_pass_clear(StudioFinishPass *finish)
{
    for (int i = 0; i < 2; i++) {
        studio_target_clear(&finish->narrow[i]);
        studio_target_clear(&finish->wide[i]);
    }
    studio_target_clear(&finish->glow);
}
