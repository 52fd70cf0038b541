#include "frame.glsl"
#include "portal-material.glsl"

layout(binding = 0) uniform sampler2D artwork;
uniform float parallax_depth;

in vec3 world;
in vec2 coordinates;
in vec3 kept, fog;
flat in vec3 facing;

out vec4 result;

void main()
{
    mat3 axes = portal_axes(facing);
    vec3 starfield =
        end_color((world * axes).xy, towards_camera(world) * axes, parallax_depth, portal_phase);
    result = vec4(starfield * kept + fog, 1.0);
    // Last, so that the stars' derivatives are still whole along the outline.
    if (texture(artwork, coordinates).a < 0.5)
        discard;
}
