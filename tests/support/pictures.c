#include "support/support.h"

#include <stdlib.h>

StudioImage *support_flat_image(int width, int height, uint32_t rgb)
{
    StudioImage *image = studio_image_new(width, height);
    for (size_t i = 0; i < studio_image_area(image); i++)
        image->pixels[i] = studio_pixel_from_rgb(rgb);
    return image;
}

StudioImage *support_rocky_image(void)
{
    const int size = 128;
    StudioImage *image = studio_image_new(size, size);
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            const float u = 2 * GLM_PIf * (float)x / (float)size;
            const float v = 2 * GLM_PIf * (float)y / (float)size;
            const float hot = studio_smoothstep(-0.08f, 0.17f, sinf(u + 0.65f * sinf(v)) * cosf(v));
            studio_image_set(
                image, x, y,
                (StudioPixel){studio_color_byte(studio_mix(0.095f, 1, hot)),
                              studio_color_byte(studio_mix(0.085f, 0.29f + 0.4f * hot, hot)),
                              studio_color_byte(studio_mix(0.08f, 0.015f, hot)), 255});
        }
    }
    return image;
}

StudioArtwork *support_artwork(const StudioImage *image)
{
    g_autoptr(GBytes) png = studio_png_encode(image);
    return studio_artwork_decode("test.png", png, NULL);
}

void support_set(StudioMaterial *material, const char *settings)
{
    g_auto(GStrv) assignments = g_strsplit(settings, " ", -1);
    for (char **each = assignments; *each; each++) {
        g_autoptr(GError) error = NULL;
        studio_material_assign(material, *each, &error);
        g_assert_no_error(error);
    }
}

void support_set_image(StudioMaterial *material, StudioRole role, const StudioImage *image)
{
    g_autoptr(StudioArtwork) artwork = support_artwork(image);
    studio_material_set_artwork(material, role, artwork);
}

StudioMaterial *support_material(const char *settings)
{
    StudioMaterial *material = studio_material_new();
    g_autoptr(StudioImage) image = support_rocky_image();
    support_set_image(material, STUDIO_ROLE_LAVA, image);
    support_set(material, "view.look=plain");
    support_set(material, settings);
    return material;
}

static StudioHeadless *headless;
static StudioRenderer *renderer;

StudioRenderer *support_renderer(void)
{
    if (!renderer) {
        g_autoptr(GError) error = NULL;
        headless = studio_headless_new(&error);
        renderer = headless ? studio_renderer_new(&error) : NULL;
        g_assert_no_error(error);
    }
    return renderer;
}

StudioImage *support_draw(const StudioFrame *frame)
{
    g_autoptr(GError) error = NULL;
    StudioImage *picture = studio_renderer_capture(support_renderer(), frame, &error);
    g_assert_no_error(error);
    return picture;
}

StudioImage *support_read_png(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) png = studio_file_read(path, &error);
    StudioImage *image = png ? studio_png_decode(png, &error) : NULL;
    g_assert_no_error(error);
    return image;
}

float support_brightness(StudioPixel pixel)
{
    return (float)(pixel.r + pixel.g + pixel.b) / 255;
}

int support_count_changed(const StudioImage *a, const StudioImage *b, float threshold)
{
    g_assert_cmpint(a->width, ==, b->width);
    g_assert_cmpint(a->height, ==, b->height);
    int count = 0;
    for (size_t i = 0; i < studio_image_area(a); i++) {
        const StudioPixel p = a->pixels[i];
        const StudioPixel q = b->pixels[i];
        count += (float)(abs(p.r - q.r) + abs(p.g - q.g) + abs(p.b - q.b)) / 255 > threshold;
    }
    return count;
}

vec3s support_mean_color(const StudioImage *picture, int left, int top, int width, int height)
{
    vec3s sum = {0};
    for (int y = top; y < top + height; y++) {
        for (int x = left; x < left + width; x++) {
            const StudioPixel pixel = studio_image_get(picture, x, y);
            sum = glms_vec3_add(sum, studio_vec3(pixel.r, pixel.g, pixel.b));
        }
    }
    return glms_vec3_divs(sum, (float)(width * height));
}

void support_set_nether_alpha(StudioMaterial *material, uint8_t alpha)
{
    g_autoptr(StudioImage) tile = studio_image_new(1, 1);
    studio_image_set(tile, 0, 0, (StudioPixel){84, 6, 166, alpha});
    support_set_image(material, STUDIO_ROLE_NETHER, tile);
}
