// The halo of Scoria's flame, which is drawn before the body.

shader_type spatial;
render_mode unshaded, blend_add, cull_disabled, depth_draw_never, fog_disabled;

#include "materials/flame/flame.gdshaderinc"

// Each layer is a frame of the strip.
uniform sampler2DArray albedo_tex : source_color, filter_linear_mipmap, repeat_disable;

void fragment()
{
    ivec3 size = textureSize(albedo_tex, 0);
    vec3 place = vec3(UV, strip_layer(TIME, size.z));
    float alpha = textureLod(albedo_tex, place, 0.0).a;
    float coverage = flame_coverage(alpha, alpha, UV * vec2(size.xy), vec2(size.xy));
    float blurred_alpha = textureLod(albedo_tex, place, FLAME_HALO_LEVEL).a;
    float flicker = flicker_at(world, 1.0 - UV.y, TIME);

    ALBEDO = flame_hue(core_colour) * flame_halo(blurred_alpha, coverage, flame_energy, flicker);
    ALPHA = 1.0;
}
