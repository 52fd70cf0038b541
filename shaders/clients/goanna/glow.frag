// The steps of the glow, each at a fraction of the picture's size. Godot sums its third and fifth
// blur levels, an eighth and a thirty-second of the size.

#include "clients/goanna/tone.glsl"

layout(binding = 0) uniform sampler2D source;
layout(binding = 1) uniform sampler2D wide_level;
layout(location = 0) uniform vec2 stride; // Between taps, in texture coordinates.

in vec2 place;

out vec4 result;

vec3 tap(vec2 offset)
{
    return textureLod(source, place + offset * stride, 0.0).rgb;
}

// Threshold 1, with a knee of 2 and a cap of 12.
vec3 bright_part(vec3 light)
{
    vec3 exposed = light * EXPOSURE;
    return min(exposed * smoothstep(1.0, 3.0, max(exposed.r, max(exposed.g, exposed.b))), 12.0);
}

void main()
{
#if defined(PICK)
    vec3 color = 0.25 * (bright_part(tap(vec2(-1.0, -1.0))) + bright_part(tap(vec2(1.0, -1.0))) +
                         bright_part(tap(vec2(-1.0, 1.0))) + bright_part(tap(vec2(1.0, 1.0))));
#elif defined(BLUR)
    // A nine-texel Gaussian with a sigma of 2.3, read two texels at a time.
    vec3 color = 0.182 * tap(vec2(0.0)) + 0.291 * (tap(vec2(1.43)) + tap(vec2(-1.43))) +
                 0.118 * (tap(vec2(3.34)) + tap(vec2(-3.34)));
#else
    const float intensity = 0.4;
    vec3 color = tone_map(intensity * (tap(vec2(0.0)) + textureLod(wide_level, place, 0.0).rgb));
#endif
    result = vec4(color, 1.0);
}
