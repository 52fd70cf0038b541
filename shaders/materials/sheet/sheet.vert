// Both portal sheets.

#include "frame.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 texture_and_lightmap;
layout(location = 2) in vec3 normal;
layout(location = 3) in uint contacts; // A bit each for the right, left, top and bottom edges.

out vec3 world;
out vec2 coordinates;
out vec4 edge_distances; // 1 for an edge that touches no frame.
flat out vec3 facing;

void main()
{
    gl_Position = view_projection * vec4(position, 1.0);
    world = position;
    facing = normal;

    vec2 place = texture_and_lightmap.xy;
    bvec4 touches = notEqual(uvec4(contacts) & uvec4(1, 2, 4, 8), uvec4(0));
    edge_distances = mix(vec4(1.0), vec4(1.0 - place.x, place.x, place.y, 1.0 - place.y), touches);
    // An underside's own up is −x, but a sheet's artwork has −z up from either side.
    coordinates = normal.y < 0.0 ? vec2(1.0 - place.y, place.x) : place;
}
