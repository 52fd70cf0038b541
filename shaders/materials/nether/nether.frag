// Premultiplied, for blending against the real framebuffer. Only the difference that bending makes
// comes from the opaque copy, so glass and water behind the sheet stay in the picture.

#include "frame.glsl"
#include "clients/goanna/haze.glsl"
#include "materials/sheet/portal-material.glsl"

layout(binding = 0) uniform sampler2D artwork;
layout(binding = 2) uniform sampler2D opaque_color;
layout(binding = 3) uniform sampler2D opaque_depth;
uniform float refraction;
uniform float rim_strength;
uniform float artwork_share;

in vec3 world;
in vec2 coordinates;
in vec4 edge_distances;
flat in vec3 facing;

out vec4 result;

const float CLEARANCE = 0.03; // What is not this far behind the sheet counts as in front of it.

vec3 bent_minus_straight(vec3 bend)
{
    // Godot adds a view-space offset to screen coordinates whose y runs down.
    vec2 size = vec2(textureSize(opaque_color, 0));
    vec2 offset = vec2(dot(bend, camera_right), -dot(bend, camera_up)) * size;
    vec2 bent = clamp(gl_FragCoord.xy + offset, vec2(1.5), size - 1.5) / size;
    bool bends = offset != vec2(0.0);

    vec4 just_behind = view_projection * vec4(world + CLEARANCE * camera_forward, 1.0);
    // All four pixels that the filter reads must be behind, or an edge in front would bleed.
    bool is_behind =
        all(lessThanEqual(textureGather(opaque_depth, bent), vec4(just_behind.z / just_behind.w)));
    vec3 difference = textureLod(opaque_color, bent, 0.0).rgb -
                      texelFetch(opaque_color, ivec2(gl_FragCoord.xy), 0).rgb;
    return bends && is_behind ? difference : vec3(0.0);
}

void main()
{
    vec4 art = texture(artwork, coordinates);
    mat3 axes = portal_axes(facing);
    vec2 nearest = min(edge_distances.xy, edge_distances.zw);
    NetherField field =
        nether_field((world * axes).xy, max(min(nearest.x, nearest.y), 0.0), minute_phase);

    // Only the sheet's own light crosses the water here: what is behind it has crossed already.
    vec3 own =
        seen_through(haze_at(world), nether_color(field, art.rgb, artwork_share, rim_strength));
    vec3 bend = axes * vec3(nether_bend(field, art.a, refraction), 0.0);
    result = vec4(mix(bent_minus_straight(bend), own, art.a), art.a);
}
