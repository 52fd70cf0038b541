// Luanti's ordered dither, which hides the steps between 8-bit values.
vec3 dithered(vec3 color)
{
    float place = dot(gl_FragCoord.xy, vec2(171.0, 231.0));
    return color + (fract(place * (1.0 / vec3(103.0, 71.0, 97.0))) - 0.5) * (1.0 / 255.0);
}
