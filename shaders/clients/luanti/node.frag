// The nearest texel times the vertices' colour, on stored values.

#include "clients/luanti/dither.glsl"

layout(binding = 0) uniform samplerBuffer texels;

in vec2 uv;
in vec3 color;
flat in int first_texel;
flat in vec2 tile_size;
flat in vec4 uv_limits;
#ifdef FOG
in vec3 fog;
#endif

out vec4 pixel;

void main()
{
    vec2 place = fract(clamp(uv, uv_limits.xy, uv_limits.zw));
    ivec2 at = ivec2(min(place * tile_size, tile_size - 1.0));
    vec4 texel = texelFetch(texels, first_texel + at.y * int(tile_size.x) + at.x);
#if defined(CLIP)
    if (texel.a < 0.5)
        discard;
#elif defined(BLEND)
    if (texel.a == 0.0)
        discard;
#endif

#ifdef WHITE
    vec3 lit = color;
#else
    vec3 lit = texel.rgb * color;
#endif
#ifdef FOG
    lit += fog;
#endif

#ifdef BLEND
    pixel = vec4(dithered(lit), texel.a);
#else
    pixel = vec4(dithered(lit), 1.0);
#endif
}
