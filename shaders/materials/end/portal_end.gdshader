// Scoria's End sheet. The artwork gives only the outline.

shader_type spatial;
render_mode unshaded;

#include "materials/sheet/sheet.gdshaderinc"

uniform float parallax_depth : hint_range(0.0, 6.0) = 2.8;

void fragment()
{
    bool underside = facing.y < 0.0;
    vec2 place = underside ? vec2(1.0 - UV.y, UV.x) : UV;
    mat3 axes = portal_axes(facing);
    vec3 view = mat3(INV_VIEW_MATRIX) * VIEW;
    ALBEDO = end_color((world * axes).xy, view * axes, parallax_depth, portal_phase(TIME));
    if (texture(albedo_tex, vec3(place, strip_layer(TIME, underside ? 6.0 : 1.0))).a < 0.5) {
        discard;
    }
}
