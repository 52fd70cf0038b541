/* What the renderer hands to each of its passes. */
#pragma once

#include "clients/goanna/water.h"
#include "light/light.h"
#include "render/frame.h"
#include "render/programs.h"
#include "render/projection.h"

typedef struct {
    StudioProjection view;
    StudioLighting lighting;
    StudioSky sky;
    StudioWater water;
    const StudioFrame *frame;
    StudioPrograms *programs;
    const GPtrArray *chunks; /* The visible StudioGlChunk, nearest first. */
    StudioChannel channel;
    size_t most_texels; /* Larger artwork is drawn reduced. */
    bool software;      /* Whether the driver draws with the processor. */
} StudioPass;

/* How many pixels of the scene lie along one of the picture's. */
static inline int studio_frame_samples(const StudioFrame *frame)
{
    return frame->supersample ? 2 : 1;
}

/* With the sky come glow and grading. */
static inline bool studio_pass_shows_sky(const StudioPass *pass)
{
    return pass->sky.present && pass->channel == STUDIO_CHANNEL_LIT;
}

/* Uses a program that draws the scene. The channel's CHANNEL_ macro is added to `defines`, and
 * UNDERWATER if the eye is. */
GLuint studio_pass_use_program(const StudioPass *pass, const char *vertex, const char *fragment,
                               const char *defines);

/* Uses a fragment shader that studio_pass_cover_target() then runs on every pixel. */
GLuint studio_pass_use_screen_program(const StudioPass *pass, const char *fragment,
                                      const char *defines);
void studio_pass_cover_target(void);

/* The software driver shades vertices on this thread, and its other threads fill no pixels until a
 * flush. A graphics card's driver would only be held up by one, so there this does nothing. */
void studio_pass_start_filling(const StudioPass *pass);

/* Sets each uniform of the current program that the settings table names. */
void studio_pass_set_material_uniforms(const StudioPass *pass, GLuint program);

/* The two uniform blocks that all passes share. */
typedef struct {
    GLuint frame, lights;
} StudioUniformBlocks;

void studio_uniform_blocks_upload(StudioUniformBlocks *blocks, const StudioPass *pass);
void studio_uniform_blocks_clear(StudioUniformBlocks *blocks);
