#include "commands.h"
#include "studio.h"

#include <glib/gi18n.h>

typedef struct {
    const StudioArtwork *artwork;
    double loop_seconds;
    GStrv warnings;
} Findings;

static void print_json(const Findings *findings)
{
    const StudioArtwork *artwork = findings->artwork;
    const StudioCalibration *calibration = &artwork->calibration;
    JsonArray *lamp_color = json_array_new();
    for (int channel = 0; channel < 3; channel++)
        json_array_add_double_element(lamp_color, calibration->lamp_color.raw[channel]);
    JsonArray *warnings = json_array_new();
    for (char **warning = findings->warnings; *warning; warning++)
        json_array_add_string_element(warnings, *warning);

    g_autoptr(JsonObject) result = json_object_new();
    json_object_set_int_member(result, "frames", artwork->frame_count);
    json_object_set_int_member(result, "frame_width", artwork->first_frame->width);
    json_object_set_int_member(result, "frame_height", artwork->first_frame->height);
    json_object_set_double_member(result, "loop_seconds", findings->loop_seconds);
    json_object_set_double_member(result, "crust_low", calibration->crust.low);
    json_object_set_double_member(result, "crust_high", calibration->crust.high);
    json_object_set_double_member(result, "crust_strength", calibration->crust.strength);
    json_object_set_array_member(result, "lamp_color", lamp_color);
    json_object_set_array_member(result, "warnings", warnings);
    scoria_print_json(result);
}

static void print_text(const Findings *findings)
{
    const StudioArtwork *artwork = findings->artwork;
    const StudioCrust *crust = &artwork->calibration.crust;
    const vec3s lamp = artwork->calibration.lamp_color;
    scoria_print(_("Frames: %d of %d×%d, in a loop of %g s\n"), artwork->frame_count,
                 artwork->first_frame->width, artwork->first_frame->height, findings->loop_seconds);
    scoria_print(_("Crust: solid below luminance %.4f, molten above %.4f, strength %.2f\n"),
                 crust->low, crust->high, crust->strength);
    scoria_print(_("Lamp colour: sRGB %.3f, %.3f, %.3f\n"), lamp.x, lamp.y, lamp.z);
    for (char **warning = findings->warnings; *warning; warning++)
        scoria_print(_("Warning: %s\n"), *warning);
}

bool scoria_command_inspect(ScoriaCall *call, GError **error)
{
    gboolean as_json = FALSE;
    const GOptionEntry options[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_("Print JSON"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    if (!scoria_call_parse(call, options, 1, error))
        return false;
    const char *path = call->words[1];
    g_autoptr(StudioArtwork) artwork = studio_artwork_load(path, error);
    if (!artwork)
        return false;

    g_autoptr(GStrvBuilder) warnings = g_strv_builder_new();
    g_auto(GStrv) art_warnings = studio_artwork_lava_warnings(artwork);
    g_strv_builder_addv(warnings, (const char **)art_warnings);
    double loop_seconds = studio_profile(STUDIO_PROFILE_MINETEST_GAME)->lava_loop_seconds;
    g_autoptr(GError) sidecar_error = NULL;
    if (!studio_mcmeta_read_loop(path, artwork->strip, &loop_seconds, &sidecar_error))
        g_strv_builder_add(warnings, sidecar_error->message);

    g_auto(GStrv) all_warnings = g_strv_builder_end(warnings);
    (as_json ? print_json : print_text)(&(Findings){artwork, loop_seconds, all_warnings});
    return true;
}
