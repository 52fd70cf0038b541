#include "render/material-drawing.h"

#include "materials/flame/flame.h"
#include "materials/flame/settings.h"
#include "render/face-run.h"

/* As in flame.frag. */
enum {
    SHARP_UNIT,
    SMOOTH_UNIT,
};

typedef struct {
    GLuint sharp, smooth; /* Samplers. */
} State;

static void clear_state(void *data)
{
    const State *state = data;
    glDeleteSamplers(1, &state->sharp);
    glDeleteSamplers(1, &state->smooth);
}

/* A flame takes no light and has no relief, so it has nothing to show in the other channels. */
static StudioTurn turn(const StudioPass *pass)
{
    const bool shows =
        pass->channel == STUDIO_CHANNEL_LIT || pass->channel == STUDIO_CHANNEL_EMISSION;
    return shows ? STUDIO_TURN_IN_BULK : STUDIO_TURN_NEVER;
}

static void draw_part(const StudioFaceRun *run, const StudioFlameLook *look, const char *defines)
{
    const GLuint program = studio_pass_use_program(run->pass, "materials/flame/flame.vert",
                                                   "materials/flame/flame.frag", defines);
    const StudioImage *frame = look->artwork->first_frame;
    glUniform2f(glGetUniformLocation(program, "frame_size"), (float)frame->width,
                (float)frame->height);
    glUniform2fv(glGetUniformLocation(program, "heat_range"), 1, look->heat_range.raw);
    glUniform3fv(glGetUniformLocation(program, "core_colour"), 1, look->core.raw);
    glUniform3fv(glGetUniformLocation(program, "tip_colour"), 1, look->tip.raw);
    glUniform1f(glGetUniformLocation(program, "flame_energy"), look->energy);
    studio_face_run_draw(run);
}

/* As in Goanna, all the halos of a mesh go first, and all its bodies over them. */
static void draw(void *data, const StudioFaceRun *run)
{
    State *state = data;
    if (!state->sharp)
        *state = (State){studio_sampler_new_clamped(false), studio_sampler_new_clamped(true)};
    studio_face_run_bind_texture(run, SHARP_UNIT);
    studio_face_run_bind_texture(run, SMOOTH_UNIT);
    glBindSampler(SHARP_UNIT, state->sharp);
    glBindSampler(SMOOTH_UNIT, state->smooth);

    const StudioFrame *frame = run->pass->frame;
    const StudioFlameLook look =
        studio_flame_look_of_block(frame->material, &frame->scene->palette, run->batch->block);
    draw_part(run, &look, "HALO");
    draw_part(run, &look, "");
}

/* Goanna's clock starts again each minute, and with it the strip. */
static void adjust_texture(StudioTextureContent *content, const StudioMaterial *material,
                           StudioSide side G_GNUC_UNUSED, double time)
{
    const double minute = 60;
    content->frame = studio_artwork_frame_at(content->artwork,
                                             studio_material_get_loop(material, &studio_fire_role),
                                             time - minute * floor(time / minute));
}

const StudioMaterialDrawing studio_flame_drawing = {
    .state_size = sizeof(State),
    .clear_state = clear_state,
    .turn = turn,
    .draw = draw,
    .adjust_texture = adjust_texture,
    .hidden_by_clay = true,
    .costly_to_fill = true,
};
