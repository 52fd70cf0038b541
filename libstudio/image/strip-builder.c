#include "image/strip-builder-private.h"

#include "base/error.h"
#include "config.h"

#include <glib/gi18n-lib.h>

enum {
    MILLISECONDS_PER_TICK = 1000 / STUDIO_MINECRAFT_TICKS_PER_SECOND,
    /* As in browsers, a delay this short is taken to mean that none was chosen. */
    LONGEST_UNSET_DELAY = 10,
    USUAL_DELAY = 100,
};

struct StudioStripBuilder {
    StudioImage *strip;
    StudioImage *canvas;        /* What the next patch is laid over. */
    StudioAnimation *animation; /* Has a step for each frame so far. */
};

StudioStripBuilder *studio_strip_builder_new(guint width, guint height, guint frame_count,
                                             GError **error)
{
    if (width == 0 || height == 0 || frame_count == 0) {
        studio_error_set(error, STUDIO_ERROR_INVALID, _("The image cannot be read: %s"),
                         _("it holds no picture"));
        return NULL;
    }
    if (!studio_image_check_size(width, height, error))
        return NULL;
    if (!studio_image_check_size(width, (guint)MIN((uint64_t)height * frame_count, G_MAXUINT),
                                 error)) {
        g_prefix_error(error, _("With its %u frames stacked: "), frame_count);
        return NULL;
    }
    StudioStripBuilder *builder = g_new(StudioStripBuilder, 1);
    builder->strip = studio_image_new((int)width, (int)(height * frame_count));
    builder->canvas = studio_image_new((int)width, (int)height);
    builder->animation = g_malloc(sizeof(StudioAnimation) + frame_count * sizeof(StudioStep));
    *builder->animation = (StudioAnimation){
        .frame_width = (int)width, .frame_height = (int)height, .ticks_per_second = 1000};
    return builder;
}

void studio_strip_builder_free(StudioStripBuilder *builder)
{
    studio_image_unref(builder->strip);
    studio_image_unref(builder->canvas);
    g_free(builder->animation);
    g_free(builder);
}

bool studio_strip_builder_check_patch(const StudioStripBuilder *builder, const StudioPatch *patch,
                                      GError **error)
{
    return (patch->width > 0 && patch->height > 0 &&
            (int64_t)patch->left + patch->width <= builder->canvas->width &&
            (int64_t)patch->top + patch->height <= builder->canvas->height) ||
           studio_fail(error, STUDIO_ERROR_INVALID, _("Frame %u lies outside the picture"),
                       builder->animation->step_count + 1);
}

/* Porter and Duff's "over", for colours that are not premultiplied. */
static StudioPixel lay_over(StudioPixel under, StudioPixel over)
{
    if (over.a == UINT8_MAX || over.a == 0)
        return over.a ? over : under;
    const float alpha = (float)over.a + (float)(under.a * (UINT8_MAX - over.a)) / UINT8_MAX;
    StudioPixel pixel = studio_pixel_mix(under, over, (float)over.a / alpha);
    pixel.a = (uint8_t)lroundf(alpha);
    return pixel;
}

void studio_strip_builder_add(StudioStripBuilder *builder, const StudioPatch *patch,
                              const StudioImage *pixels)
{
    StudioImage *canvas = builder->canvas;
    const int frame = (int)builder->animation->step_count++;
    builder->animation->steps[frame] = (StudioStep){
        frame, patch->milliseconds > LONGEST_UNSET_DELAY ? patch->milliseconds : USUAL_DELAY};

    StudioPixel *shown = &builder->strip->pixels[studio_image_area(canvas) * (size_t)frame];
    memcpy(shown, canvas->pixels, studio_image_area(canvas) * sizeof *shown);
    for (int y = 0; y < pixels->height; y++) {
        for (int x = 0; x < pixels->width; x++) {
            const size_t i = studio_image_index(canvas, (int)patch->left + x, (int)patch->top + y);
            const StudioPixel pixel = studio_image_get(pixels, x, y);
            shown[i] = patch->blends ? lay_over(shown[i], pixel) : pixel;
            if (patch->disposal != STUDIO_PATCH_IS_UNDONE)
                canvas->pixels[i] =
                    patch->disposal == STUDIO_PATCH_STAYS ? shown[i] : (StudioPixel){0};
        }
    }
}

/* In those, the timing is also a valid .mcmeta. */
static void use_minecraft_ticks_if_exact(StudioAnimation *animation)
{
    for (guint i = 0; i < animation->step_count; i++)
        if (animation->steps[i].ticks % MILLISECONDS_PER_TICK != 0)
            return;
    for (guint i = 0; i < animation->step_count; i++)
        animation->steps[i].ticks /= MILLISECONDS_PER_TICK;
    animation->ticks_per_second = STUDIO_MINECRAFT_TICKS_PER_SECOND;
}

StudioImage *studio_strip_builder_finish(StudioStripBuilder *builder, StudioAnimation **animation)
{
    use_minecraft_ticks_if_exact(builder->animation);
    if (builder->animation->step_count > 1)
        *animation = g_steal_pointer(&builder->animation);
    return studio_image_ref(builder->strip);
}
