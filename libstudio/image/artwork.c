#include "image/artwork.h"

#include "base/error.h"
#include "base/file.h"
#include "config.h"
#include "image/image-file.h"
#include "image/png-codec.h"

#include <glib/gi18n-lib.h>
#include <stdatomic.h>

/* A link of a list that only grows, at its head, so that readers need no lock. */
typedef struct StudioDerived {
    const StudioDerivation *derivation;
    gint64 variant;
    gpointer value;
    struct StudioDerived *next;
} Derived;

static StudioArtwork *artwork_new(const char *name, StudioImage *strip, int frame_count)
{
    StudioArtwork *artwork = g_atomic_rc_box_new0(StudioArtwork);
    artwork->name = g_strdup(name);
    artwork->file_width = strip->width;
    artwork->file_height = strip->height;
    artwork->strip = studio_image_ref(strip);
    artwork->frame_count = frame_count;
    artwork->first_frame =
        frame_count == 1 ? studio_image_ref(strip) : studio_artwork_copy_frame(artwork, 0);
    return artwork;
}

/* Takes a grid of frames row by row, and puts each under the one before. */
static StudioImage *stack(StudioImage *grid, int frame_width, int frame_height)
{
    const int columns = grid->width / frame_width;
    if (columns == 1)
        return studio_image_ref(grid);
    StudioImage *strip = studio_image_new(frame_width, grid->height * columns);
    for (int y = 0; y < strip->height; y++) {
        const int frame = y / frame_height;
        const size_t from = studio_image_index(grid, frame % columns * frame_width,
                                               frame / columns * frame_height + y % frame_height);
        memcpy(&strip->pixels[studio_image_index(strip, 0, y)], &grid->pixels[from],
               (size_t)frame_width * sizeof(StudioPixel));
    }
    return strip;
}

bool studio_artwork_check_frame(int width, int height, GError **error)
{
    return MAX(width, height) <= STUDIO_ARTWORK_MAX_FRAME_SIDE ||
           studio_fail(error, STUDIO_ERROR_TOO_LARGE, _("A frame may be %d pixels a side at most"),
                       STUDIO_ARTWORK_MAX_FRAME_SIDE);
}

static StudioArtwork *cut(const char *name, StudioImage *image, const StudioAnimation *animation,
                          GError **error)
{
    const bool in_a_row = image->width % image->height == 0;
    int width = in_a_row ? image->height : image->width;
    int height = image->height / studio_count_frames(image->width, image->height);
    if (animation) {
        width = animation->frame_width;
        height = animation->frame_height;
    }
    if (!studio_artwork_check_frame(width, height, error))
        return NULL;
    g_autoptr(StudioImage) strip = stack(image, width, height);
    return artwork_new(name, strip,
                       animation ? strip->height / height
                                 : studio_count_frames(strip->width, strip->height));
}

/* `png` is the image as a file, or NULL to have it encoded. Takes `animation`, which may be NULL.
 */
static StudioArtwork *from_image(const char *name, StudioImage *image, GBytes *png,
                                 StudioAnimation *animation, GError **error)
{
    g_autofree char *base_name = g_filename_display_basename(name);
    StudioArtwork *artwork = cut(base_name, image, animation, error);
    if (!artwork) {
        g_free(animation);
        return NULL;
    }
    artwork->png = png ? g_bytes_ref(png) : studio_png_encode(image);
    artwork->baked = png ? studio_png_read_mark(png) : NULL;
    artwork->file_width = image->width;
    artwork->file_height = image->height;
    artwork->animation = animation;
    return artwork;
}

/* Luanti's frames are square, so thin ones grow many times over on their way into a pack. */
static bool check_squared_size(const StudioImage *image, const StudioAnimation *animation,
                               GError **error)
{
    const int width = animation->frame_width;
    const int height = animation->frame_height;
    const size_t count = (size_t)(image->width / width) * (size_t)(image->height / height);
    const size_t side = (size_t)MAX(width, height);
    return side * side * count <= (size_t)STUDIO_IMAGE_MAX_MEGAPIXELS << 20 ||
           studio_fail(error, STUDIO_ERROR_TOO_LARGE,
                       _("Its animation has %zu frames of %d×%d. Made square, as Luanti needs "
                         "them, they would be past the limit of %d megapixels"),
                       count, width, height, STUDIO_IMAGE_MAX_MEGAPIXELS);
}

StudioArtwork *studio_artwork_decode(const char *name, GBytes *file, GBytes *sidecar,
                                     GError **error)
{
    g_autofree StudioAnimation *animation = NULL;
    g_autoptr(StudioImage) image = studio_image_decode_frames(name, file, &animation, error);
    if (!image)
        return NULL;
    const bool is_still_png = !animation && studio_image_format(name, file) == STUDIO_FORMAT_PNG;
    g_autoptr(GError) problem = NULL;
    if (sidecar && !animation)
        studio_animation_parse(sidecar, image->width, image->height, &animation, &problem);
    if (animation && !check_squared_size(image, animation, error))
        return NULL;
    StudioArtwork *artwork =
        from_image(name, image, is_still_png ? file : NULL, g_steal_pointer(&animation), error);
    if (artwork && problem)
        artwork->sidecar_problem =
            g_strconcat(artwork->name, STUDIO_SIDECAR_SUFFIX ": ", problem->message, NULL);
    return artwork;
}

StudioArtwork *studio_artwork_restore(const char *name, GBytes *file, GBytes *sidecar,
                                      GError **error)
{
    g_autoptr(StudioImage) image = studio_image_decode(name, file, error);
    StudioAnimation *animation = NULL;
    if (!image)
        return NULL;
    if (sidecar &&
        !studio_animation_parse(sidecar, image->width, image->height, &animation, error)) {
        g_prefix_error(error, "animation: ");
        return NULL;
    }
    const bool is_png = studio_image_format(name, file) == STUDIO_FORMAT_PNG;
    return from_image(name, image, is_png ? file : NULL, animation, error);
}

StudioArtwork *studio_artwork_load(const char *path, GError **error)
{
    g_autoptr(GBytes) file = studio_file_read(path, error);
    if (!file)
        return NULL;
    g_autofree char *sidecar_path = g_strconcat(path, STUDIO_SIDECAR_SUFFIX, NULL);
    g_autoptr(GBytes) sidecar = studio_file_read(sidecar_path, NULL);
    StudioArtwork *artwork = studio_artwork_decode(path, file, sidecar, error);
    if (!artwork)
        studio_file_blame(path, error);
    return artwork;
}

StudioArtwork *studio_artwork_new(const char *name, StudioImage *strip)
{
    StudioArtwork *artwork =
        artwork_new(name, strip, studio_count_frames(strip->width, strip->height));
    artwork->png = studio_png_encode(strip);
    return artwork;
}

StudioArtwork *studio_artwork_new_unsaved(StudioImage *frame)
{
    return artwork_new("", frame, 1);
}

StudioArtwork *studio_artwork_new_frames(StudioImage *strip, int frame_count)
{
    return artwork_new("", strip, frame_count);
}

StudioArtwork *studio_artwork_ref(StudioArtwork *artwork)
{
    return artwork ? g_atomic_rc_box_acquire(artwork) : NULL;
}

static void clear_artwork(gpointer data)
{
    StudioArtwork *artwork = data;
    for (Derived *derived = artwork->derived, *next; derived; derived = next) {
        next = derived->next;
        derived->derivation->free(derived->value);
        g_free(derived);
    }
    g_free(artwork->name);
    g_bytes_unref(artwork->png);
    studio_image_unref(artwork->strip);
    studio_image_unref(artwork->first_frame);
    g_free(artwork->animation);
    g_free(artwork->baked);
    g_free(artwork->sidecar_problem);
}

void studio_artwork_unref(StudioArtwork *artwork)
{
    if (artwork)
        g_atomic_rc_box_release_full(artwork, clear_artwork);
}

StudioImage *studio_artwork_copy_frame(const StudioArtwork *artwork, int index)
{
    const int height = artwork->strip->height / artwork->frame_count;
    return studio_image_copy_rows(artwork->strip, index * height, height);
}

int studio_artwork_frame_at(const StudioArtwork *artwork, double loop_seconds, double seconds)
{
    const double frame_ms = fmax(trunc(1000 * loop_seconds / artwork->frame_count), 1);
    const int frame = (int)fmod(floor(1000 * seconds / frame_ms), artwork->frame_count);
    return frame < 0 ? frame + artwork->frame_count : frame;
}

StudioMoment studio_artwork_moment(const StudioArtwork *artwork, double loop_seconds,
                                   double seconds)
{
    if (artwork->animation)
        return studio_animation_moment(artwork->animation, seconds);
    return (StudioMoment){.frame = studio_artwork_frame_at(artwork, loop_seconds, seconds)};
}

StudioImage *studio_artwork_picture(const StudioArtwork *artwork, StudioMoment moment, int width,
                                    int height)
{
    const StudioImage *frame = artwork->first_frame;
    StudioImage *picture = studio_image_new(width, height);
    for (int y = 0; y < height; y++) {
        const int row = (2 * y + 1) * frame->height / (2 * height);
        for (int x = 0; x < width; x++) {
            const int column = (2 * x + 1) * frame->width / (2 * width);
            const StudioPixel from =
                studio_image_get(artwork->strip, column, moment.frame * frame->height + row);
            const StudioPixel to =
                studio_image_get(artwork->strip, column, moment.next * frame->height + row);
            studio_image_set(picture, x, y, studio_pixel_mix(from, to, moment.blend));
        }
    }
    return picture;
}

StudioArtwork *studio_artwork_derive(const StudioArtwork *artwork, StudioImage *strip)
{
    return artwork_new(artwork->name, strip, MIN(artwork->frame_count, strip->height));
}

StudioArtwork *studio_artwork_recut(const StudioArtwork *artwork, StudioImage *strip)
{
    return artwork_new(artwork->name, strip, studio_count_frames(strip->width, strip->height));
}

/* Two threads may both make the value. Then all get the one that went in first, which is the last
 * in the list. */
static gpointer find_derived(const StudioArtwork *artwork, const StudioDerivation *derivation,
                             gint64 variant)
{
    gpointer value = NULL;
    for (const Derived *derived = artwork->derived; derived; derived = derived->next)
        if (derived->derivation == derivation && derived->variant == variant)
            value = derived->value;
    return value;
}

gpointer studio_artwork_derived(const StudioArtwork *artwork, const StudioDerivation *derivation,
                                gint64 variant)
{
    gpointer value = find_derived(artwork, derivation, variant);
    if (value)
        return value;
    Derived *derived = g_new(Derived, 1);
    *derived = (Derived){
        .derivation = derivation, .variant = variant, .value = derivation->make(artwork, variant)};
    while (!atomic_compare_exchange_weak(&((StudioArtwork *)artwork)->derived, &derived->next,
                                         derived))
        continue;
    return find_derived(artwork, derivation, variant);
}
