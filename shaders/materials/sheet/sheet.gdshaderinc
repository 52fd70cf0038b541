// Each layer is a frame of the strip.
uniform sampler2DArray albedo_tex : source_color, filter_linear_mipmap, repeat_enable;
// From 0 up, it freezes the clock.
uniform float preview_time = -1.0;

#include "materials/sheet/portal-material.glsl"

varying vec3 world;
varying flat vec3 facing;

float scene_seconds(float clock)
{
    return preview_time >= 0.0 ? preview_time : clock;
}

float portal_phase(float clock)
{
    return TAU * fract(scene_seconds(clock) / 60.0);
}

// As Luanti plays a strip: each frame lasts a whole number of milliseconds.
float strip_layer(float clock, float loop_seconds)
{
    float count = float(textureSize(albedo_tex, 0).z);
    float frame_milliseconds = max(floor(1000.0 * loop_seconds / count), 1.0);
    return float(int(1000.0 * scene_seconds(clock) / frame_milliseconds) % int(count));
}

void vertex()
{
    world = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
    facing = round(mat3(MODEL_MATRIX) * NORMAL);
}
