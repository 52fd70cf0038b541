#include "clients/luanti/dither.glsl"

in vec3 color;
out vec4 pixel;

void main()
{
    pixel = vec4(dithered(color), 1.0);
}
