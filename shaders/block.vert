#include "frame.glsl"
#include "haze.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 texture_and_lightmap;
layout(location = 2) in vec3 normal;

out vec4 coordinates;
out vec4 haze;
flat out vec3 facing;

void main()
{
    gl_Position = view_projection * vec4(position, 1.0);
    coordinates = texture_and_lightmap;
    haze = haze_at(position);
    facing = normal;
}
