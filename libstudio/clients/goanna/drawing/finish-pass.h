/* Turns the scene's light into the final picture: exposure, tone curve, glow and grading. */
#pragma once

#include "render/gl-objects.h"
#include "render/pass.h"

/* Zeroed, it is ready. */
typedef struct {
    StudioTarget narrow[2], wide[2]; /* The two blur levels, each with a scratch target. */
    StudioTarget glow;
} StudioFinishPass;

/* Glow and grading are applied only if `graded`. */
void studio_finish_pass_draw(StudioFinishPass *finish, const StudioPass *pass, bool graded,
                             GLuint scene_texture, GLuint framebuffer);
void studio_finish_pass_clear(StudioFinishPass *finish);
