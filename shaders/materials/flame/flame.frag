// The flame's body, or with HALO its halo. Premultiplied, so the halo adds by having no alpha.

#include "frame.glsl"
#include "clients/goanna/haze.glsl"
#include "materials/flame/flame-material.glsl"

// One texture, read in two ways.
layout(binding = 0) uniform sampler2D sharp_art;
layout(binding = 1) uniform sampler2D smooth_art;

in vec3 world;
in vec2 place;
in vec4 air;
flat in vec2 minute_and_energy;
flat in vec4 size_and_range;
flat in vec3 core, tip;

out vec4 result;

// Air changes little across a quad, but water takes a third of the red in one node.
Haze haze_here()
{
#if !defined(CHANNEL_LIT)
    return Haze(vec3(1.0), 1.0, vec3(0.0));
#elif defined(UNDERWATER)
    return haze_at(world);
#else
    return Haze(vec3(1.0), air.a, air.rgb);
#endif
}

// Fog adds nothing to a halo, and only water dims it.
vec3 halo_kept()
{
#if defined(CHANNEL_LIT) && defined(UNDERWATER)
    float reach = min(distance(eye, world), WATER_REACH);
    return haze_here().unabsorbed * (1.0 - water_fog(reach, fog_amount));
#else
    return vec3(1.0);
#endif
}

void main()
{
    vec2 size = size_and_range.xy;
    float height = 1.0 - place.y;
    float energy = minute_and_energy.y;
    float flicker = flame_flicker(world, height, minute_and_energy.x);
    float smooth_alpha = textureLod(smooth_art, place, 0.0).a;

#ifdef HALO
    float coverage = flame_coverage(smooth_alpha, smooth_alpha, place * size, size);
    float blurred_alpha = textureLod(smooth_art, place, FLAME_HALO_LEVEL).a;
    float glow = flame_halo(blurred_alpha, coverage, energy, flicker);
    result = vec4(flame_hue(core) * halo_kept() * glow, 0.0);
#else
    vec4 art = texture(sharp_art, place);
    float coverage = flame_coverage(art.a, smooth_alpha, place * size, size);
    float heat = flame_heat(art.rgb, size_and_range.zw, height, flicker);
    vec3 color = flame_color(art.rgb, heat, core, tip) * (energy * flicker);
    result = vec4(seen_through(haze_here(), color), 1.0) * flame_opacity(coverage, heat);
#endif
}
