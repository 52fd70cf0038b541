// A rectangle over the whole target, at the depth of the far distance. See frame.glsl for why the
// sky's colours pass through here.

#include "frame.glsl"

out vec3 direction;
flat out vec3 above, level, below, sun;
flat out float star_strength;

void main()
{
    vec2 corner = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1) - 1.0;
    gl_Position = vec4(corner, 0.0, 1.0);
    direction = camera_forward + mat2x3(camera_right, camera_up) * (corner * view_spread);
    above = zenith;
    level = horizon;
    below = ground;
    sun = towards_sun;
    star_strength = stars;
}
