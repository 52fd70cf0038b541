#include "inputs.h"

#include "config.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

enum {
    DEFAULT_WIDTH = 1280,
    DEFAULT_HEIGHT = 800,
    CAMERA_NUMBERS = 7,
    LATEST_SECONDS = 100000, /* Beyond this a float no longer holds the time to a frame. */
};

static void add_shared_options(ScoriaInputs *inputs, GOptionContext *context)
{
    /* All are "filenames", so that GLib passes the bytes on whatever the locale. */
    const GOptionEntry options[] = {
        {"scene", 0, 0, G_OPTION_ARG_FILENAME, &inputs->scene_name,
         N_("pool, slope, fall, portal, a scene file or a schematic"), N_("PRESET|FILE")},
        {"lava", 0, 0, G_OPTION_ARG_FILENAME, &inputs->artwork_paths[STUDIO_ROLE_LAVA],
         N_("The lava source’s tile or strip"), N_("FILE")},
        {"lava-flowing", 0, 0, G_OPTION_ARG_FILENAME,
         &inputs->artwork_paths[STUDIO_ROLE_LAVA_FLOWING],
         N_("The flowing strip, which colours the lamps of flowing cells"), N_("FILE")},
        {"nether", 0, 0, G_OPTION_ARG_FILENAME, &inputs->artwork_paths[STUDIO_ROLE_NETHER],
         N_("The Nether portal’s tile or strip"), N_("FILE")},
        {"end", 0, 0, G_OPTION_ARG_FILENAME, &inputs->artwork_paths[STUDIO_ROLE_END],
         N_("The End portal’s tile or strip"), N_("FILE")},
        {"material", 0, 0, G_OPTION_ARG_FILENAME, &inputs->material_path,
         N_("A material to start from"), N_("FILE")},
        {"set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &inputs->assignments,
         N_("Change a setting; repeatable, and applied last"), N_("KEY=VALUE")},
        {"time", 0, 0, G_OPTION_ARG_FILENAME, &inputs->time, N_("The scene’s clock (0)"),
         N_("SECONDS")},
        {"size", 0, 0, G_OPTION_ARG_FILENAME, &inputs->size, N_("The picture’s size (1280x800)"),
         "WxH"},
        {"camera", 0, 0, G_OPTION_ARG_FILENAME, &inputs->camera,
         N_("Eye, target and vertical degrees; or the name of a saved camera"),
         "EX,EY,EZ,TX,TY,TZ,FOV"},
        G_OPTION_ENTRY_NULL,
    };
    g_option_context_add_main_entries(context, options, GETTEXT_PACKAGE);
}

static bool same_file(const char *a, const char *b)
{
    GStatBuf first;
    GStatBuf second;
    return a && g_stat(a, &first) == 0 && g_stat(b, &second) == 0 &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

static bool check_output(const ScoriaInputs *inputs, const char *const *suffixes, GError **error)
{
    bool suits = false;
    for (const char *const *suffix = suffixes; inputs->output && *suffix; suffix++)
        suits |= studio_file_has_suffix(inputs->output, *suffix);
    if (!suits) {
        g_autofree char *accepted = g_strjoinv(_(" or "), (char **)suffixes);
        return scoria_usage_error(error, _("-o must name a file that ends in %s"), accepted);
    }
    for (StudioRole role = 0; role < STUDIO_ROLE_COUNT; role++)
        if (same_file(inputs->artwork_paths[role], inputs->output))
            return scoria_usage_error(error, _("-o would write over the artwork %s"),
                                      inputs->output);
    return true;
}

static bool parse_numbers(const char *text, const char *separators, double *numbers, guint count)
{
    g_auto(GStrv) parts = g_strsplit_set(text, separators, -1);
    bool parsed = g_strv_length(parts) == count;
    for (guint i = 0; parsed && i < count; i++)
        parsed = studio_number_parse(parts[i], &numbers[i]) && fabs(numbers[i]) <= G_MAXINT;
    return parsed;
}

static bool is_side(double pixels)
{
    return pixels >= 1 && pixels <= STUDIO_FRAME_MAX_SIDE && pixels == floor(pixels);
}

static bool gives_camera_numbers(const ScoriaInputs *inputs)
{
    return inputs->camera && strchr(inputs->camera, ',');
}

static bool parse_frame(ScoriaInputs *inputs, GError **error)
{
    StudioFrame *frame = &inputs->frame;
    if (inputs->time &&
        (!studio_number_parse(inputs->time, &frame->time) || fabs(frame->time) > LATEST_SECONDS))
        return scoria_usage_error(error, _("--time must be a number of seconds up to %d, not “%s”"),
                                  LATEST_SECONDS, inputs->time);

    double size[2] = {DEFAULT_WIDTH, DEFAULT_HEIGHT};
    if (inputs->size &&
        !(parse_numbers(inputs->size, "xX", size, 2) && is_side(size[0]) && is_side(size[1])))
        return scoria_usage_error(error, _("--size must be WxH, each from 1 to %d, not “%s”"),
                                  STUDIO_FRAME_MAX_SIDE, inputs->size);
    frame->width = (int)size[0];
    frame->height = (int)size[1];

    if (!gives_camera_numbers(inputs))
        return true;
    double numbers[CAMERA_NUMBERS] = {0};
    if (!parse_numbers(inputs->camera, ",", numbers, CAMERA_NUMBERS))
        return scoria_usage_error(error, _("--camera must be EX,EY,EZ,TX,TY,TZ,FOV, not “%s”"),
                                  inputs->camera);
    for (int axis = 0; axis < 3; axis++) {
        frame->camera.eye.raw[axis] = (float)numbers[axis];
        frame->camera.target.raw[axis] = (float)numbers[3 + axis];
    }
    frame->camera.fov = (float)numbers[CAMERA_NUMBERS - 1];
    return studio_camera_check(&frame->camera, error) || scoria_blame_usage(error);
}

bool scoria_inputs_parse(ScoriaInputs *inputs, ScoriaCall *call, const GOptionEntry *options,
                         const char *const *output_suffixes, GError **error)
{
    const GOptionEntry output_option[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &inputs->output, N_("The file to write"),
         N_("FILE")},
        G_OPTION_ENTRY_NULL,
    };
    add_shared_options(inputs, call->context);
    if (output_suffixes)
        g_option_context_add_main_entries(call->context, output_option, GETTEXT_PACKAGE);
    return scoria_call_parse(call, options, 0, error) && parse_frame(inputs, error) &&
           (!output_suffixes || check_output(inputs, output_suffixes, error));
}

static bool refuse_contents(const char *path, const char *message, GError **error)
{
    studio_error_set(error, STUDIO_ERROR_INVALID, "%s", message);
    studio_file_blame(path, error);
    return false;
}

static bool load_scene(ScoriaInputs *inputs, GError **error)
{
    const bool has_portal_art =
        inputs->artwork_paths[STUDIO_ROLE_NETHER] || inputs->artwork_paths[STUDIO_ROLE_END];
    const char *preset = has_portal_art ? STUDIO_PORTAL_PRESET : studio_presets()->name;
    const char *name = inputs->scene_name ? inputs->scene_name : preset;
    inputs->scene = studio_preset_load(name);
    if (inputs->scene)
        return true;
    if (!strpbrk(name, "./") && !g_file_test(name, G_FILE_TEST_EXISTS))
        return scoria_usage_error(error, _("There is no preset or file called “%s”"), name);

    g_autoptr(StudioContents) contents = studio_contents_load(name, error);
    if (!contents)
        return false;
    for (guint i = 0; i < contents->notes->len; i++)
        scoria_message(contents->notes->pdata[i]);
    inputs->scene = g_steal_pointer(&contents->scene);
    inputs->material = g_steal_pointer(&contents->material);
    return inputs->scene || refuse_contents(name, _("This is not a scene or a schematic"), error);
}

static bool load_material(ScoriaInputs *inputs, GError **error)
{
    if (inputs->material_path) {
        g_autoptr(StudioContents) contents = studio_contents_load(inputs->material_path, error);
        if (!contents)
            return false;
        if (!contents->material)
            return refuse_contents(inputs->material_path, _("This file holds no material"), error);
        studio_material_free(inputs->material);
        inputs->material = g_steal_pointer(&contents->material);
    }
    if (!inputs->material)
        inputs->material = studio_material_new();
    return true;
}

static bool load_artwork(const ScoriaInputs *inputs, GError **error)
{
    /* New lava is not to be lit by the old one's flowing strip. */
    if (inputs->artwork_paths[STUDIO_ROLE_LAVA])
        studio_material_set_artwork(inputs->material, STUDIO_ROLE_LAVA_FLOWING, NULL);
    for (StudioRole role = 0; role < STUDIO_ROLE_COUNT; role++) {
        if (!inputs->artwork_paths[role])
            continue;
        g_autoptr(StudioArtwork) artwork = studio_artwork_load(inputs->artwork_paths[role], error);
        if (!artwork)
            return false;
        studio_material_set_artwork(inputs->material, role, artwork);
    }
    return true;
}

static bool use_saved_camera(ScoriaInputs *inputs, GError **error)
{
    inputs->frame.camera = studio_scene_get_camera(inputs->scene);
    const GArray *cameras = inputs->scene->cameras;
    for (guint i = 0; inputs->camera && i < cameras->len; i++) {
        const StudioSavedCamera *saved = &g_array_index(cameras, StudioSavedCamera, i);
        if (g_ascii_strcasecmp(saved->name, inputs->camera) == 0) {
            inputs->frame.camera = saved->camera;
            return true;
        }
    }
    return !inputs->camera ||
           scoria_usage_error(error, _("The scene has no camera called “%s”"), inputs->camera);
}

bool scoria_inputs_load(ScoriaInputs *inputs, GError **error)
{
    if (!load_scene(inputs, error) || !load_material(inputs, error) || !load_artwork(inputs, error))
        return false;
    for (char **assignment = inputs->assignments; assignment && *assignment; assignment++)
        if (!studio_material_assign(inputs->material, *assignment, error))
            return scoria_blame_usage(error);

    studio_scene_apply_profile(inputs->scene, studio_material_get_profile(inputs->material));
    inputs->frame.scene = inputs->scene;
    inputs->frame.material = inputs->material;
    return gives_camera_numbers(inputs) || use_saved_camera(inputs, error);
}

void scoria_inputs_clear(ScoriaInputs *inputs)
{
    g_free(inputs->scene_name);
    g_free(inputs->material_path);
    for (StudioRole role = 0; role < STUDIO_ROLE_COUNT; role++)
        g_free(inputs->artwork_paths[role]);
    g_free(inputs->time);
    g_free(inputs->size);
    g_free(inputs->camera);
    g_free(inputs->output);
    g_strfreev(inputs->assignments);
    studio_scene_free(inputs->scene);
    studio_material_free(inputs->material);
}
