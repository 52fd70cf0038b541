// An ordinary block: a Lambert surface under its lightmap. CLEAR premultiplies it for blending.

#include "frame.glsl"

layout(binding = 0) uniform sampler2D artwork;
layout(binding = 1) uniform sampler2D lightmap;

in vec4 coordinates;
in vec3 kept, fog;
flat in float own_light;
flat in vec3 facing;

out vec4 result;

vec3 stored_light()
{
    vec3 fourth_root = textureLod(lightmap, coordinates.zw, 0.0).rgb;
    vec3 root = fourth_root * fourth_root;
    return root * root * LIGHTMAP_MAX;
}

void main()
{
    vec4 albedo = texture(artwork, coordinates.xy);
#if defined(CHANNEL_LIT)
    vec3 color = albedo.rgb * (stored_light() + own_light) * kept + fog;
#elif defined(CHANNEL_EMISSION)
    vec3 color = albedo.rgb * own_light;
#elif defined(CHANNEL_LIGHT)
    vec3 color = stored_light() * LIGHT_CHANNEL_ALBEDO;
#elif defined(CHANNEL_NORMAL)
    vec3 color = 0.35 * (0.5 + 0.5 * facing);
#else
    // The other channels are about lava; the land is there in dim blue, to get one's bearings.
    vec3 color = vec3(0.07, 0.09, 0.14) * (1.0 + dot(facing, vec3(0.2, 0.5, -0.1)));
#endif

#ifdef CLEAR
    result = vec4(color, 1.0) * albedo.a;
#else
    result = vec4(color, 1.0);
#endif
}
