#include "frame.glsl"
#include "lava-inputs.glsl"

in vec4 coordinates;
in vec2 texels;
#ifdef FLAT
in float farness;
flat in float lattice_level;
#else
in float mask;
#endif
flat in float second_phase;
in vec3 glow, diffuse, added;

out vec4 result;

void main()
{
    float level = lava_color_level(dFdx(texels), dFdy(texels));
    vec3 color = lava_color(artwork, coordinates, level, second_phase);
#if defined(FAR) && !defined(MASKED)
    float rock = lava_mask(lava_from_uniforms(), color);
#elif defined(FLAT)
    float heat_level =
        mix(lattice_level, max(0.0, level + log2(heat_width / frame_width)), farness);
    float rock =
        lava_mask(lava_from_uniforms(), lava_color(heat, coordinates, heat_level, second_phase));
#else
    float rock = clamp(mask, 0.0, 1.0);
#endif
    vec3 emission = lava_emission(color, rock, glow);

#if defined(CHANNEL_LIT)
    result = vec4(emission + lava_albedo(color, rock) * diffuse + added, 1.0);
#elif defined(CHANNEL_EMISSION)
    result = vec4(emission, 1.0);
#elif defined(CHANNEL_LIGHT)
    result = vec4(diffuse * LIGHT_CHANNEL_ALBEDO, 1.0);
#elif defined(CHANNEL_CRUST)
    result = vec4(vec3(rock), 1.0);
#else
    result = vec4(added, 1.0);
#endif
}
