// The sky above the horizon, infinitely far away: four walls that fade from the horizon's colour to
// the zenith's, and a pointed roof. Each side has three triangles.

layout(location = 0) uniform mat4 view_projection;
layout(location = 2) uniform vec3 zenith;
layout(location = 3) uniform vec3 horizon;

out vec3 color;

const float FOOT = -0.02;
const float EAVES = 0.45;
const vec3 SIDE[9] = vec3[](vec3(-1, FOOT, 1), vec3(1, FOOT, 1), vec3(1, EAVES, 1),
                            vec3(1, EAVES, 1), vec3(-1, EAVES, 1), vec3(-1, FOOT, 1),
                            vec3(-1, EAVES, 1), vec3(1, EAVES, 1), vec3(0, 1, 0));

void main()
{
    vec3 direction = SIDE[gl_VertexID % 9];
    int side = gl_VertexID / 9;
    direction.xz = (side & 1) == 0 ? direction.xz : direction.zx;
    direction.xz *= side < 2 ? 1.0 : -1.0;
    gl_Position = view_projection * vec4(direction, 0.0);
    color = direction.y < 0.0 ? horizon : zenith;
}
