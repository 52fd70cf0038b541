// From the scene's light to the final pixel. RAW passes data through, and GRADED adds glow,
// grading and dither to the tone curve. SAMPLES² pixels of the scene make one of the picture.

#include "frame.glsl"
#include "clients/goanna/tone.glsl"

layout(binding = 0) uniform sampler2D scene;
layout(binding = 1) uniform sampler2D glow;

in vec2 place;

out vec4 result;

vec3 display_color(ivec2 texel)
{
    // Refraction subtracts light, and behind glass it can take more than there is.
    vec3 light = max(texelFetch(scene, texel, 0).rgb, 0.0);
#ifdef RAW
    return light;
#else
    return tone_map(light * EXPOSURE);
#endif
}

// Half a level either way, in a pattern with no low frequencies.
float dither()
{
    return (fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
}

void main()
{
    vec3 color = vec3(0.0);
    for (int y = 0; y < SAMPLES; y++)
        for (int x = 0; x < SAMPLES; x++)
            color += display_color(ivec2(gl_FragCoord.xy) * SAMPLES + ivec2(x, y));
    color /= float(SAMPLES * SAMPLES);
#ifdef GRADED
    color = grade(add_glow(color, textureLod(glow, place, 0.0).rgb), day_curve) + dither();
#endif
    result = vec4(color, 1.0);
}
