#include "materials/lava/mask.h"

#include "materials/lava/settings.h"

enum {
    ROCK_GREY = 0x2c2a2e
};

float studio_lava_crust_share(const StudioMaterial *material)
{
    const StudioCrust crust = studio_lava_get_crust(material);
    StudioSamples samples;
    studio_samples_take(&samples, studio_lava_get_heat(material)->first_frame);
    float sum = 0;
    for (int i = 0; i < samples.count; i++)
        sum += studio_crust_mask(crust, samples.luminance[i]);
    return sum / (float)samples.count;
}

StudioImage *studio_lava_draw_mask(const StudioMaterial *material, int size)
{
    const StudioCrust crust = studio_lava_get_crust(material);
    const StudioMoment first = {0};
    g_autoptr(StudioImage) heat =
        studio_artwork_picture(studio_lava_get_heat(material), first, size, size);
    StudioImage *mask = studio_artwork_picture(
        studio_material_get_drawn(material, &studio_lava_role), first, size, size);
    for (size_t i = 0; i < studio_image_area(mask); i++) {
        const float luminance = studio_luminance(studio_pixel_to_linear(heat->pixels[i]));
        mask->pixels[i] = studio_pixel_mix(mask->pixels[i], studio_pixel_from_rgb(ROCK_GREY),
                                           studio_crust_mask(crust, luminance));
        mask->pixels[i].a = UINT8_MAX;
    }
    return mask;
}
