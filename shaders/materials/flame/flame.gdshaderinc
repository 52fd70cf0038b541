// What the body and the halo share. Colours are linear.

// From 0 up, it freezes the clock.
uniform float preview_time = -1.0;
uniform vec3 core_colour = vec3(1.0, 0.85, 0.45);
uniform float flame_energy : hint_range(0.0, 4.0) = 1.2;

#include "materials/flame/flame-material.glsl"

varying vec3 world;

float seconds_in_minute(float clock)
{
    return mod(preview_time >= 0.0 ? preview_time : clock, 60.0);
}

// As Luanti plays a strip of one second: each frame lasts a whole number of milliseconds.
float strip_layer(float clock, int count)
{
    return float((int(1000.0 * seconds_in_minute(clock)) / max(1000 / count, 1)) % count);
}

float flicker_at(vec3 point, float height, float clock)
{
    return flame_flicker(point, height, TAU * seconds_in_minute(clock) / 60.0);
}

void vertex()
{
    world = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
}
