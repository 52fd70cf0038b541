// Scoria's flame, for quads that each show a whole frame. flame_glow.gdshader is its halo.

shader_type spatial;
render_mode unshaded, blend_mix, cull_disabled, depth_draw_never;

#include "materials/flame/flame.gdshaderinc"

// One texture, read in two ways. Each layer is a frame of the strip.
uniform sampler2DArray albedo_tex : source_color, filter_nearest_mipmap, repeat_disable;
uniform sampler2DArray smooth_tex : source_color, filter_linear_mipmap, repeat_disable;
uniform vec2 heat_range = vec2(0.05, 0.6);
uniform vec3 tip_colour = vec3(0.6, 0.12, 0.02);

void fragment()
{
    ivec3 size = textureSize(albedo_tex, 0);
    vec3 place = vec3(UV, strip_layer(TIME, size.z));
    vec4 art = texture(albedo_tex, place);
    float smooth_alpha = textureLod(smooth_tex, place, 0.0).a;
    float coverage = flame_coverage(art.a, smooth_alpha, UV * vec2(size.xy), vec2(size.xy));
    float flicker = flicker_at(world, 1.0 - UV.y, TIME);
    float heat = flame_heat(art.rgb, heat_range, 1.0 - UV.y, flicker);

    ALBEDO = flame_color(art.rgb, heat, core_colour, tip_colour) *
             (flame_energy * flicker);
    ALPHA = flame_opacity(coverage, heat);
}
