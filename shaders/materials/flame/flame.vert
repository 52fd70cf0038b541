// The flame's body and its halo.

#include "frame.glsl"
#include "clients/goanna/haze.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 texture_and_lightmap;

uniform vec2 frame_size;
uniform vec2 heat_range;
uniform vec3 core_colour, tip_colour;
uniform float flame_energy;

out vec3 world;
out vec2 place;
out vec4 air; // The fog, and how much of the flame shows through it.
flat out vec2 minute_and_energy;
flat out vec4 size_and_range;
flat out vec3 core, tip;

void main()
{
    gl_Position = view_projection * vec4(position, 1.0);
    world = position;
    place = texture_and_lightmap.xy;
    minute_and_energy = vec2(minute_phase, flame_energy);
    size_and_range = vec4(frame_size, heat_range);
    core = core_colour;
    tip = tip_colour;
    Haze haze = haze_at(position);
    air = vec4(haze.fog, haze.clearness);
}
