#include "review/clip-private.h"

#include "art/png-codec.h"
#include "base/error.h"
#include "base/staging.h"
#include "config.h"
#include "review/caption.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

static const double longest_fade_seconds = 1;
static const double fade_share = 1.0 / 3;

bool studio_clip_check(const StudioClip *clip, GError **error)
{
    const int most_fps = clip->format == STUDIO_CLIP_GIF ? STUDIO_GIF_MAX_FPS : STUDIO_CLIP_MAX_FPS;
    if (!(clip->seconds > 0 && clip->seconds <= STUDIO_CLIP_MAX_SECONDS))
        return studio_fail(error, STUDIO_ERROR_TOO_LARGE,
                           _("A clip must last more than 0 and at most %d seconds"),
                           STUDIO_CLIP_MAX_SECONDS);
    return (clip->fps >= 1 && clip->fps <= most_fps) ||
           studio_fail(error, STUDIO_ERROR_TOO_LARGE,
                       _("A clip of this format must have from 1 to %d frames a second"), most_fps);
}

int studio_reel_time(const StudioReel *reel, int index, int per_second)
{
    return (int)lround((double)index * per_second / reel->clip->fps);
}

/* How much of the frame comes from one whole clip earlier. It would be 1 just past the end. */
static float loop_share(const StudioReel *reel, int index)
{
    const double fade = MIN(longest_fade_seconds * reel->clip->fps, fade_share * reel->count);
    return reel->clip->loop
               ? studio_smoothstep((float)(reel->count - fade), (float)reel->count, (float)index)
               : 0;
}

StudioImage *studio_reel_draw(const StudioReel *reel, int index, GError **error)
{
    if (!studio_progress_step(reel->progress, (size_t)index, (size_t)reel->count, error))
        return NULL;
    StudioComposition now = *reel->composition;
    g_autofree StudioLampPool *pools_before =
        g_memdup2(reel->pools, sizeof(StudioLampPool[STUDIO_MAX_PANES]));
    now.frame.pool = reel->pools;
    now.frame.time += (double)index / reel->clip->fps;
    if (reel->clip->turntable)
        studio_camera_orbit(&now.frame.camera, 2 * GLM_PIf * (float)index / (float)reel->count, 0);
    g_autoptr(StudioImage) picture = studio_take_still(reel->compositor, &now, error);
    const float share = loop_share(reel, index);
    if (!picture || share == 0)
        return g_steal_pointer(&picture);

    now.frame.pool = pools_before;
    now.frame.time -= (double)reel->count / reel->clip->fps;
    StudioImage *earlier = studio_take_still(reel->compositor, &now, error);
    for (size_t i = 0; earlier && i < studio_image_area(earlier); i++)
        earlier->pixels[i] = studio_pixel_mix(picture->pixels[i], earlier->pixels[i], share);
    return earlier;
}

static char *frame_name(int index)
{
    return g_strdup_printf("frame-%04d.png", index + 1);
}

/* What is left of a longer recording would play on as part of this one. */
static void remove_later_frames(const char *folder, int first)
{
    for (int index = first;; index++) {
        g_autofree char *name = frame_name(index);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (g_unlink(path) != 0)
            return;
    }
}

static bool write_frames(const StudioReel *reel, const char *folder, GError **error)
{
    g_autoptr(StudioStaging) staging = studio_staging_new(folder, error);
    for (int i = 0; staging && i < reel->count; i++) {
        g_autoptr(StudioImage) picture = studio_reel_draw(reel, i, error);
        g_autoptr(GBytes) png = picture ? studio_png_encode(picture) : NULL;
        g_autofree char *name = frame_name(i);
        if (!png || !studio_staging_add(staging, name, png, error))
            return false;
    }
    if (!staging || !studio_staging_commit(staging, error))
        return false;
    remove_later_frames(folder, reel->count);
    return true;
}

bool studio_clip_record(StudioCompositor *compositor, const StudioComposition *composition,
                        const StudioClip *clip, const char *path, StudioProgress *progress,
                        GError **error)
{
    static bool (*const writers[])(const StudioReel *, const char *, GError **) = {
        [STUDIO_CLIP_WEBP] = studio_reel_write_webp,
        [STUDIO_CLIP_GIF] = studio_reel_write_gif,
        [STUDIO_CLIP_FRAMES] = write_frames,
    };
    if (!studio_clip_check(clip, error))
        return false;
    StudioLampPool pools[STUDIO_MAX_PANES] = {0};
    const StudioReel reel = {
        compositor, composition, clip, progress, (int)MAX(lround(clip->seconds * clip->fps), 1),
        pools};
    return writers[clip->format](&reel, path, error);
}
