#include "support/support.h"

double support_hermite(double from, double to, double x)
{
    const double t = CLAMP((x - from) / (to - from), 0, 1);
    return t * t * (3 - 2 * t);
}

double support_decode(double srgb)
{
    return srgb <= 0.04045 ? srgb / 12.92 : pow((srgb + 0.055) / 1.055, 2.4);
}

static double aces(double x)
{
    return (x * x + 0.0245786 * x - 0.000090537) / (0.983729 * x * x + 0.432951 * x + 0.238081);
}

vec3s support_displayed(vec3s light)
{
    static const vec3s in[] = {{{0.59719f, 0.35458f, 0.04823f}},
                               {{0.07600f, 0.90834f, 0.01566f}},
                               {{0.02840f, 0.13383f, 0.83777f}}};
    static const vec3s out[] = {{{1.60475f, -0.53108f, -0.07367f}},
                                {{-0.10208f, 1.10813f, -0.00605f}},
                                {{-0.00327f, -0.07276f, 1.07602f}}};
    vec3s curved;
    for (int i = 0; i < 3; i++)
        curved.raw[i] = (float)(aces(1.8 * 0.46 * glms_vec3_dot(in[i], light)) / aces(1.8 * 4));
    vec3s color;
    for (int i = 0; i < 3; i++) {
        const float linear = CLAMP(glms_vec3_dot(out[i], curved), 0, 1);
        color.raw[i] =
            linear <= 0.0031308f ? 12.92f * linear : 1.055f * powf(linear, 1 / 2.4f) - 0.055f;
    }
    return color;
}
