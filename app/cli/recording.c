#include "recording.h"

#include "config.h"

#include <glib/gi18n.h>

enum {
    DEFAULT_SECONDS = 4,
    DEFAULT_FPS = 25,
};

void scoria_recording_add_options(ScoriaRecording *recording, const ScoriaCall *call, bool clips,
                                  bool with_rival)
{
    const GOptionEntry layout[] = {
        {
            .long_name = "layout",
            .arg = G_OPTION_ARG_FILENAME,
            .arg_data = &recording->layout,
            .description = with_rival ? N_("sides, wipe or difference (sides)")
                                      : N_("single, flat or lanes (single)"),
            .arg_description = N_("LAYOUT"),
        },
        G_OPTION_ENTRY_NULL,
    };
    const GOptionEntry clip[] = {
        {
            .long_name = "seconds",
            .arg = G_OPTION_ARG_FILENAME,
            .arg_data = &recording->seconds,
            .description = N_("A clip’s length (4)"),
            .arg_description = N_("SECONDS"),
        },
        {
            .long_name = "fps",
            .arg = G_OPTION_ARG_INT,
            .arg_data = &recording->fps,
            .description = N_("Frames a second (25)"),
            .arg_description = "N",
        },
        {
            .long_name = "turntable",
            .arg = G_OPTION_ARG_NONE,
            .arg_data = &recording->turntable,
            .description = N_("Take the camera once round its target"),
        },
        {
            .long_name = "loop",
            .arg = G_OPTION_ARG_NONE,
            .arg_data = &recording->loop,
            .description = N_("Fade the end into the start"),
        },
        G_OPTION_ENTRY_NULL,
    };
    recording->fps = DEFAULT_FPS;
    g_option_context_add_main_entries(call->context, layout, GETTEXT_PACKAGE);
    if (clips)
        g_option_context_add_main_entries(call->context, clip, GETTEXT_PACKAGE);
}

static bool choose_layout(const ScoriaRecording *recording, ScoriaInputs *inputs, bool with_rival,
                          GError **error)
{
    const char *usual = with_rival ? "sides" : "single";
    const int layout =
        studio_choice_find(studio_layouts(), recording->layout ? recording->layout : usual);
    if (layout < 0 || studio_layout_has_rival((StudioLayout)layout) != with_rival)
        return scoria_usage_error(error, _("--layout must be one of %s"),
                                  with_rival ? "sides, wipe, difference" : "single, flat, lanes");
    inputs->composition.layout = (StudioLayout)layout;
    inputs->composition.wipe = 0.5f;
    if (layout == STUDIO_LAYOUT_LANES && !inputs->scene_name)
        inputs->scene_name = g_strdup(STUDIO_LANE_PRESET);
    return true;
}

static bool parse_clip(const ScoriaRecording *recording, const char *output, StudioClip *clip,
                       GError **error)
{
    *clip = (StudioClip){
        .format = STUDIO_CLIP_FRAMES,
        .seconds = DEFAULT_SECONDS,
        .fps = recording->fps,
        .turntable = recording->turntable,
        .loop = recording->loop,
    };
    if (studio_file_has_suffix(output, ".webp"))
        clip->format = STUDIO_CLIP_WEBP;
    else if (studio_file_has_suffix(output, ".gif"))
        clip->format = STUDIO_CLIP_GIF;
    if (recording->seconds && !studio_number_parse(recording->seconds, &clip->seconds))
        return scoria_usage_error(error, _("--seconds must be a number, not “%s”"),
                                  recording->seconds);
    return studio_clip_check(clip, error) || scoria_blame_usage(error);
}

static bool is_still(const ScoriaInputs *inputs)
{
    return studio_file_has_suffix(inputs->output, ".png");
}

bool scoria_recording_prepare(ScoriaRecording *recording, ScoriaInputs *inputs, bool with_rival,
                              GError **error)
{
    if (!choose_layout(recording, inputs, with_rival, error) ||
        !parse_clip(recording, inputs->output, &recording->clip, error))
        return false;
    scoria_inputs_set_door(inputs, is_still(inputs)
                                       ? studio_door_new(inputs->output, STUDIO_OUTPUT_PICTURE)
                                       : studio_clip_door_new(&recording->clip, inputs->output));
    return true;
}

bool scoria_recording_write(const ScoriaRecording *recording, const ScoriaInputs *inputs,
                            GError **error)
{
    g_autoptr(StudioCompositor) compositor = studio_compositor_new_headless(error);
    if (!compositor)
        return false;
    if (!is_still(inputs))
        return studio_clip_write(compositor, &inputs->composition, &recording->clip, inputs->door,
                                 scoria_progress(), error);
    g_autoptr(StudioImage) picture = studio_take_still(compositor, &inputs->composition, error);
    g_autoptr(GBytes) png = picture ? studio_png_encode(picture) : NULL;
    return png && studio_door_write(inputs->door, png, error);
}

void scoria_recording_clear(ScoriaRecording *recording)
{
    g_free(recording->layout);
    g_free(recording->seconds);
}
