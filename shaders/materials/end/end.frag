#include "frame.glsl"
#include "clients/goanna/haze.glsl"
#include "materials/sheet/portal-material.glsl"

layout(binding = 0) uniform sampler2D artwork;
uniform float parallax_depth;

in vec3 world;
in vec2 coordinates;
flat in vec3 facing;

out vec4 result;

void main()
{
    mat3 axes = portal_axes(facing);
    vec3 starfield =
        end_color((world * axes).xy, towards_camera(world) * axes, parallax_depth, minute_phase);
    // The water ends at the sheet, however deep the stars seem.
    result = vec4(seen_through(haze_at(world), starfield), 1.0);
    // Last, so that the stars' derivatives are still whole along the outline.
    if (texture(artwork, coordinates).a < 0.5)
        discard;
}
