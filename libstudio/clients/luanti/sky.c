#include "clients/luanti/sky.h"

#include "clients/luanti/corner-light.h"

/* The strength of the sun in thousandths. Luanti's clock has 24000 ticks to a day. */
static int sun_strength(double time_of_day)
{
    static const double steps[] = {175, 250, 350, 500, 675, 875, 1000};
    const int last = G_N_ELEMENTS(steps) - 1;
    const double first_tick = 4625;
    const double ticks_to_a_step = 250;
    const double tick = MIN(24000 * time_of_day, 24000 - 24000 * time_of_day);
    const double place = CLAMP((tick - first_tick) / ticks_to_a_step, 0, last);
    const int step = MIN((int)place, last - 1);
    return (int)(steps[step] + (place - step) * (steps[step + 1] - steps[step]));
}

static vec3s dimmed(uint32_t rgb, float brightness)
{
    const StudioPixel color = studio_pixel_from_rgb(rgb);
    return glms_vec3_scale(studio_vec3(color.r, color.g, color.b), brightness / UINT8_MAX);
}

StudioLuantiSky studio_luanti_sky(double time_of_day)
{
    typedef struct {
        uint32_t zenith, horizon;
    } Colors;
    static const Colors day = {0x61b5f5, 0x90d3f6};
    static const Colors dawn = {0xb4bafa, 0xbac1f0};
    static const Colors night = {0x006bff, 0x4090ff};

    const float sun = (float)sun_strength(time_of_day) / 1000;
    const float brightness = studio_light_curve(sun * STUDIO_SUNLIGHT) / UINT8_MAX;
    const bool is_dawn = brightness >= 0.2f && brightness < 0.35f;
    const Colors *colors = is_dawn ? &dawn : brightness < 0.13f ? &night : &day;
    return (StudioLuantiSky){
        .sunlight = studio_vec3(sun - 0.04f, sun - 0.04f, 0.98f * sun + 0.078f),
        .zenith = dimmed(colors->zenith, brightness),
        .horizon = dimmed(colors->horizon, brightness),
    };
}
