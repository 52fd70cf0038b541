// Scoria's Nether sheet, for faces that lie on a grid of unit nodes. UV2.x has a bit for each edge
// that touches the frame: 1, 2, 4 and 8 for +U, −U, +V and −V.

shader_type spatial;
render_mode unshaded, blend_premul_alpha, depth_draw_never;

#include "materials/sheet/sheet.gdshaderinc"

uniform float refraction : hint_range(0.0, 0.05) = 0.014;
uniform float rim_strength : hint_range(0.0, 4.0) = 1.0;
uniform float artwork_share : hint_range(0.0, 1.0) = 0.18;
uniform sampler2D opaque_color : hint_screen_texture, filter_linear, repeat_disable;
uniform sampler2D opaque_depth : hint_depth_texture, filter_nearest, repeat_disable;

// `direction` says which way the world's U and V run in UV, which has no seam at a node's edge.
float frame_distance(vec2 place, vec2 direction, int contacts)
{
    vec2 along = 0.5 + (place - 0.5) * direction;
    vec4 distances = vec4(1.0 - along.x, along.x, 1.0 - along.y, along.y);
    float nearest = 1.0;
    for (int edge = 0; edge < 4; edge++) {
        if ((contacts >> edge & 1) != 0) {
            nearest = min(nearest, distances[edge]);
        }
    }
    return max(nearest, 0.0);
}

void fragment()
{
    vec4 art = texture(albedo_tex, vec3(UV, strip_layer(TIME, 1.25)));
    mat3 axes = portal_axes(facing);
    vec2 direction = vec2(facing.z - facing.x, -1.0);
    NetherField field = nether_field((world * axes).xy, frame_distance(UV, direction, int(UV2.x + 0.5)),
                                     portal_phase(TIME));

    // Only the difference that bending makes comes from the opaque copy of the screen, so glass and
    // water behind the sheet stay in the picture. What stands in front of it is never pulled in.
    vec3 bend = mat3(VIEW_MATRIX) * axes * vec3(nether_bend(field, art.a, refraction), 0.0);
    vec2 bent = clamp(SCREEN_UV + bend.xy, 1.5 / VIEWPORT_SIZE, 1.0 - 1.5 / VIEWPORT_SIZE);
    vec4 behind = INV_PROJECTION_MATRIX * vec4(2.0 * bent - 1.0, textureLod(opaque_depth, bent, 0.0).r, 1.0);
    vec3 difference = textureLod(opaque_color, bent, 0.0).rgb - textureLod(opaque_color, SCREEN_UV, 0.0).rgb;
    if (behind.z / behind.w > VERTEX.z - 0.03) {
        difference = vec3(0.0);
    }

    ALBEDO = mix(difference, nether_color(field, art.rgb, artwork_share, rim_strength), art.a);
    ALPHA = art.a;
}
