#include "record/clip.h"

#include "base/error.h"
#include "config.h"
#include "record/caption.h"
#include "record/encoder-private.h"

#include <glib/gi18n-lib.h>

static const double longest_fade_seconds = 1;
static const double fade_share = 1.0 / 3;

static const StudioEncoder *const encoders[] = {
    [STUDIO_CLIP_WEBP] = &studio_webp_encoder,
    [STUDIO_CLIP_GIF] = &studio_gif_encoder,
    [STUDIO_CLIP_FRAMES] = &studio_frames_encoder,
};

struct StudioRecorder {
    const StudioComposition *composition;
    StudioClip clip;
    StudioEncoding encoding;
    StudioLampPool pools[STUDIO_MAX_PANES]; /* Stepped by each frame. */
};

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

static int count_frames(const StudioClip *clip)
{
    return (int)MAX(lround(clip->seconds * clip->fps), 1);
}

StudioDoor *studio_clip_door_new(const StudioClip *clip, const char *path)
{
    if (clip->format != STUDIO_CLIP_FRAMES)
        return studio_door_new(path, STUDIO_OUTPUT_PICTURE);
    StudioDoor *door = studio_door_new(path, STUDIO_OUTPUT_FRAMES);
    for (int number = 1; number <= count_frames(clip); number++) {
        g_autofree char *name = g_strdup_printf(STUDIO_FRAME_NAME, number);
        studio_door_plan(door, name);
    }
    return door;
}

StudioRecorder *studio_recorder_new(const StudioComposition *composition, const StudioClip *clip,
                                    StudioDoor *door)
{
    StudioRecorder *recorder = g_new0(StudioRecorder, 1);
    recorder->composition = composition;
    recorder->clip = *clip;
    recorder->encoding =
        (StudioEncoding){.door = door,
                         .count = count_frames(clip),
                         .is_pixel_art = composition->layout == STUDIO_LAYOUT_FLAT};
    return recorder;
}

void studio_recorder_free(StudioRecorder *recorder)
{
    if (recorder->encoding.state)
        encoders[recorder->clip.format]->free_state(recorder->encoding.state);
    g_free(recorder);
}

/* How much of the frame comes from one whole clip earlier. It would be 1 just past the end. */
static float loop_share(const StudioClip *clip, const StudioEncoding *encoding)
{
    const double fade = MIN(longest_fade_seconds * clip->fps, fade_share * encoding->count);
    return clip->loop ? studio_smoothstep((float)(encoding->count - fade), (float)encoding->count,
                                          (float)encoding->index)
                      : 0;
}

static StudioImage *draw(StudioRecorder *recorder, StudioCompositor *compositor, GError **error)
{
    const StudioClip *clip = &recorder->clip;
    const StudioEncoding *encoding = &recorder->encoding;
    StudioComposition now = *recorder->composition;
    g_autofree StudioLampPool *pools_before = g_memdup2(recorder->pools, sizeof recorder->pools);
    now.frame.pool = recorder->pools;
    now.frame.time += (double)encoding->index / clip->fps;
    if (clip->turntable)
        studio_camera_orbit(&now.frame.camera,
                            2 * GLM_PIf * (float)encoding->index / (float)encoding->count, 0);
    g_autoptr(StudioImage) picture = studio_take_still(compositor, &now, error);
    const float share = loop_share(clip, encoding);
    if (!picture || share == 0)
        return g_steal_pointer(&picture);

    now.frame.pool = pools_before;
    now.frame.time -= (double)encoding->count / clip->fps;
    StudioImage *earlier = studio_take_still(compositor, &now, error);
    for (size_t i = 0; earlier && i < studio_image_area(earlier); i++)
        earlier->pixels[i] = studio_pixel_mix(picture->pixels[i], earlier->pixels[i], share);
    return earlier;
}

bool studio_recorder_step(StudioRecorder *recorder, StudioCompositor *compositor,
                          StudioProgress *progress, GError **error)
{
    const StudioEncoder *encoder = encoders[recorder->clip.format];
    StudioEncoding *encoding = &recorder->encoding;
    if (!studio_progress_step(progress, (size_t)encoding->index, (size_t)encoding->count, error))
        return false;
    /* Rounding each frame's start, and not its length, keeps the clip from drifting. */
    const double ticks = encoder->ticks_a_second;
    encoding->ticks = (int)(lround((encoding->index + 1) * ticks / recorder->clip.fps) -
                            lround(encoding->index * ticks / recorder->clip.fps));
    g_autoptr(StudioImage) picture = draw(recorder, compositor, error);
    if (!picture || !encoder->add(encoding, picture, error))
        return false;
    encoding->index++;
    return studio_progress_step(progress, (size_t)encoding->index, (size_t)encoding->count, error);
}

bool studio_recorder_is_done(const StudioRecorder *recorder)
{
    return recorder->encoding.index == recorder->encoding.count;
}

bool studio_clip_write(StudioCompositor *compositor, const StudioComposition *composition,
                       const StudioClip *clip, StudioDoor *door, StudioProgress *progress,
                       GError **error)
{
    StudioRecorder *recorder = studio_recorder_new(composition, clip, door);
    bool going = true;
    while (going && !studio_recorder_is_done(recorder))
        going = studio_recorder_step(recorder, compositor, progress, error);
    studio_recorder_free(recorder);
    return going && studio_door_commit(door, error);
}
