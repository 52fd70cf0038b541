#include "frame.glsl"
#include "lava-inputs.glsl"

in vec4 coordinates;
in vec4 projected_rock_fog;
in vec3 diffuse;
in vec3 added;

out vec4 result;

void main()
{
    LavaMaterial lava = lava_from_uniforms();
    vec2 projected = projected_rock_fog.xy * pixel_size;
    float level = lava_color_level(lava, dFdx(projected), dFdy(projected));
    vec3 color = lava_color(artwork, coordinates, level, time);
#ifdef FAR
    float rock = lava_mask(lava, color);
#else
    float rock = clamp(projected_rock_fog.z, 0.0, 1.0);
#endif
    color *= lava_tint;
    vec3 emission = lava_emission(color, rock, emission_energy);

#if defined(CHANNEL_LIT)
    vec3 lit = emission + lava_albedo(color, rock) * diffuse + added;
    // The game fogs lava under water, but absorbs none of its light.
    result = vec4(mix(lit, fog_color, projected_rock_fog.w), 1.0);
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
