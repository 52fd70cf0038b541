// Goanna's way from scene light to a display colour.

const float EXPOSURE = 0.46;
const float WHITE = 4.0;
const float ACES_GAIN = 1.8;

// Written row by row, so a colour is multiplied from the left.
const mat3 ACES_IN = mat3(0.59719, 0.35458, 0.04823, //
                          0.07600, 0.90834, 0.01566, //
                          0.02840, 0.13383, 0.83777);
const mat3 ACES_OUT = mat3(1.60475, -0.53108, -0.07367, //
                           -0.10208, 1.10813, -0.00605, //
                           -0.00327, -0.07276, 1.07602);

vec3 aces_curve(vec3 x)
{
    return (x * (x + 0.0245786) - 0.000090537) / (x * (0.983729 * x + 0.432951) + 0.238081);
}

// A minimax fit to the sRGB curve, within a tenth of a level. Two roots cost far less than pow().
vec3 encode_srgb(vec3 linear)
{
    vec3 root = sqrt(linear);
    vec3 curve = -0.0553176 * linear + 0.833755 * root + 0.298106 * sqrt(root) - 0.0769032;
    return mix(curve, 12.92 * linear, lessThan(linear, vec3(0.0031308)));
}

// From exposed light to sRGB.
vec3 tone_map(vec3 exposed)
{
    vec3 mapped = aces_curve(exposed * (ACES_IN * ACES_GAIN)) * ACES_OUT;
    return encode_srgb(clamp(mapped / aces_curve(vec3(ACES_GAIN * WHITE)), 0.0, 1.0));
}

// Soft light: it lifts what is already lit, and black stays black.
vec3 add_glow(vec3 color, vec3 glow)
{
    vec3 lifted = mix(sqrt(color), ((16.0 * color - 12.0) * color + 4.0) * color,
                      lessThanEqual(color, vec3(0.25)));
    return mix(color, lifted, glow);
}

vec3 grade(vec3 color, float day_strength)
{
    color = mix(vec3(0.5), color, 1.05);
    color = clamp(mix(vec3(dot(color, vec3(1.0 / 3.0))), color, 1.12), 0.0, 1.0);
    return color + 0.18 * day_strength * color * (1.0 - color) * (2.0 * color - 1.0);
}
