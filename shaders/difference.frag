// How far two finished pictures are apart, channel by channel.

layout(binding = 0) uniform sampler2D first;
layout(binding = 1) uniform sampler2D second;

out vec4 result;

void main()
{
    ivec2 texel = ivec2(gl_FragCoord.xy);
    result = vec4(abs(texelFetch(first, texel, 0).rgb - texelFetch(second, texel, 0).rgb), 1.0);
}
