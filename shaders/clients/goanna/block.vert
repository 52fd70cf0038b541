#include "frame.glsl"
#include "clients/goanna/haze.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 texture_and_lightmap;
layout(location = 2) in vec3 normal;
layout(location = 0) uniform float glow;

out vec4 coordinates;
out vec3 kept, fog;
flat out float own_light;
flat out vec3 facing;

void main()
{
    gl_Position = view_projection * vec4(position, 1.0);
    coordinates = texture_and_lightmap;
    Haze haze = haze_at(position);
    kept = haze.unabsorbed * haze.clearness;
    fog = haze.fog;
    own_light = glow;
    facing = normal;
}
