// An ordinary block: a Lambert surface under its lightmap. CLEAR premultiplies it for blending,
// and CUT_OUT drops the texels that are mostly clear.

#include "frame.glsl"

layout(binding = 0) uniform sampler2D artwork;
layout(binding = 1) uniform sampler2D lightmap;
#ifdef TINTED
layout(location = 1) uniform vec3 tint;
#endif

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

// As studio_glowing_share(), with a power in place of the sRGB curve.
float glowing_share(vec3 albedo)
{
    float luma = dot(pow(albedo, vec3(1.0 / 2.2)), vec3(0.2126, 0.7152, 0.0722));
    float bright = clamp((luma - 0.55) / 0.45, 0.0, 1.0);
    return mix(0.3, 1.0, bright * bright);
}

void main()
{
    vec4 albedo = texture(artwork, coordinates.xy);
    float glow = own_light;
#ifdef CUT_OUT
    // In a smaller mip level a thin stem would be mostly clear, and so vanish from afar.
    if (textureLod(artwork, coordinates.xy, 0.0).a < 0.5)
        discard;
#endif
#ifdef GLOWS_IN_PART
    glow *= glowing_share(albedo.rgb);
#endif
#ifdef TINTED
    albedo.rgb *= tint;
#endif

#if defined(CHANNEL_LIT)
    vec3 color = albedo.rgb * (stored_light() + glow) * kept + fog;
#elif defined(CHANNEL_EMISSION)
    vec3 color = albedo.rgb * glow;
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
