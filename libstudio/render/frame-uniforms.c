#include "light/lit-chunk.h"
#include "render/gl-objects-private.h"
#include "render/pass-private.h"

static const float thickest_fog = 0.86f;

/* std140, as in frame.glsl. */
typedef struct {
    mat4s view_projection;
    mat4s clip_to_ray;
    vec3s eye;
    float time;
    vec3s backward;
    float pixel_size;
    vec3s ambient;
    int32_t light_count;
    vec3s horizon;
    float fog_most;
    vec3s zenith;
    float stars;
    vec3s ground;
    float day_curve;
    vec3s towards_sun;
} FrameBlock;

/* std140, as in lights.glsl. */
typedef struct {
    vec3s position;
    float range_scale;
    vec3s color;
    float falloff;
} LightEntry;

typedef struct {
    uint32_t with_highlights[STUDIO_LIGHT_MASK_WORDS][4];
    LightEntry lights[STUDIO_MAX_LIGHTS];
} LightsBlock;

static FrameBlock describe_frame(const StudioPass *pass)
{
    const StudioCamera *camera = &pass->frame->camera;
    const vec3s backward = glms_vec3_negate(studio_camera_axes(camera).forward);
    return (FrameBlock){
        .view_projection = pass->view.view_projection,
        .clip_to_ray = pass->view.clip_to_ray,
        .eye = camera->eye,
        .time = (float)pass->frame->time,
        .backward = camera->ortho_height > 0 ? backward : glms_vec3_zero(),
        .pixel_size = (float)studio_frame_samples(pass->frame),
        .ambient = pass->lighting.ambient,
        .light_count = pass->lighting.count,
        .horizon = pass->sky.horizon,
        .fog_most = pass->sky.present ? thickest_fog : 0,
        .zenith = pass->sky.zenith,
        .stars = pass->sky.stars,
        .ground = pass->sky.ground,
        .day_curve = pass->sky.day_curve,
        .towards_sun = pass->sky.towards_sun,
    };
}

static void describe_lights(const StudioLighting *lighting, LightsBlock *block)
{
    for (int i = 0; i < lighting->count; i++) {
        const StudioLight *light = &lighting->lights[i];
        const StudioSource *source = &light->source;
        block->with_highlights[i / 32][0] |= (uint32_t)light->highlights << (i % 32);
        block->lights[i] = (LightEntry){source->position, 1 / (source->range * source->range),
                                        light->color, (float)source->falloff};
    }
}

void studio_uniform_blocks_upload(StudioUniformBlocks *blocks, const StudioPass *pass)
{
    const FrameBlock frame = describe_frame(pass);
    LightsBlock lights = {0};
    describe_lights(&pass->lighting, &lights);
    studio_buffer_upload(&blocks->frame, &frame, sizeof frame);
    studio_buffer_upload(&blocks->lights, &lights, sizeof lights);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, blocks->frame);
    glBindBufferBase(GL_UNIFORM_BUFFER, 1, blocks->lights);
}

void studio_uniform_blocks_clear(StudioUniformBlocks *blocks)
{
    glDeleteBuffers(1, &blocks->frame);
    glDeleteBuffers(1, &blocks->lights);
}
