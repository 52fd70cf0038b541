// The colour of the liquid that the eye is in, blended over the picture.

layout(location = 6) uniform uint veil; // 0xAARRGGBB

out vec4 pixel;

void main()
{
    pixel = unpackUnorm4x8(veil).bgra;
}
