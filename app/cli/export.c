#include "choices.h"
#include "commands.h"
#include "inputs.h"

#include <glib/gi18n.h>

static bool check_output(const StudioExporter *exporter, const char *output, GError **error)
{
    if (!exporter->file_suffix)
        return !studio_file_has_suffix(output, ".json") ||
               scoria_usage_error(error, _("-o must name a folder or a .zip"));
    if (studio_file_has_suffix(output, STUDIO_SCENE_SUFFIX))
        return scoria_usage_error(error, _("%s is a name for a scene, not for a material"), output);
    const char *extension = strrchr(exporter->file_suffix, '.');
    return studio_file_has_suffix(output, extension) ||
           scoria_usage_error(error, _("-o must name a file that ends in %s"), extension);
}

static void print_json(const StudioExport *export, const StudioBundle *bundle,
                       const GArray *changes)
{
    JsonObject *settings = json_object_new();
    for (guint i = 0; i < changes->len; i++) {
        const StudioChange *change = &g_array_index(changes, StudioChange, i);
        json_object_set_string_member(settings, change->key,
                                      studio_carriages()[change->carriage].name);
    }
    g_autoptr(JsonObject) result = json_object_new();
    json_object_set_int_member(result, "files", g_tree_nnodes(bundle->files));
    json_object_set_object_member(result, "settings", settings);
    if (export->exporter->is_fitted) {
        json_object_set_double_member(result, "untouched_error", export->fit.untouched_error);
        json_object_set_double_member(result, "fitted_error", export->fit.fitted_error);
    }
    scoria_print_json(result);
}

static void print_text(const StudioExport *export, const GArray *changes)
{
    for (guint i = 0; !export->exporter->is_lossless && i < changes->len; i++) {
        g_autofree char *line = studio_change_describe(&g_array_index(changes, StudioChange, i));
        scoria_print("%s\n", line);
    }
    if (export->fit.recolors)
        scoria_print(
            _("Mean error against the tuned look, out of 255: %.1f fitted, %.1f untouched\n"),
            export->fit.fitted_error, export->fit.untouched_error);
}

static bool write_export(const StudioExport *export, StudioDoor *door, bool as_json, GError **error)
{
    g_autoptr(StudioBundle) bundle = studio_export_build(export, error);
    if (!bundle || !studio_bundle_send(bundle, door, export->progress, error))
        return false;
    for (guint i = 0; i < bundle->notes->len; i++)
        scoria_message(bundle->notes->pdata[i]);
    g_autoptr(GArray) changes = studio_export_list_changes(export);
    if (as_json)
        print_json(export, bundle, changes);
    else
        print_text(export, changes);
    return true;
}

bool scoria_command_export(ScoriaCall *call, GError **error)
{
    g_autofree char *formats = scoria_choices_join("--format", _(" or "));
    g_autofree char *format_name = NULL;
    gboolean tile = FALSE;
    gboolean as_json = FALSE;
    const GOptionEntry options[] = {
        {
            .long_name = "format",
            .arg = G_OPTION_ARG_FILENAME,
            .arg_data = &format_name,
            .description = formats,
            .arg_description = N_("FORMAT"),
        },
        {
            .long_name = "tile",
            .arg = G_OPTION_ARG_NONE,
            .arg_data = &tile,
            .description = N_("In a pack, tile the frames to stand in for the texture scale"),
        },
        {
            .long_name = "json",
            .arg = G_OPTION_ARG_NONE,
            .arg_data = &as_json,
            .description = N_("Print JSON"),
        },
        G_OPTION_ENTRY_NULL,
    };
    g_auto(ScoriaInputs) inputs = {0};
    if (!scoria_inputs_parse(
            &inputs, call,
            &(ScoriaSyntax){.options = options, .output_suffixes = SCORIA_SUFFIXES("")}, error))
        return false;
    const StudioExporter *exporter = studio_exporter_find(format_name);
    if (!exporter)
        return scoria_usage_error(error, _("--format must be %s"), formats);
    if (!check_output(exporter, inputs.output, error) || !scoria_inputs_load(&inputs, error))
        return false;
    scoria_inputs_set_door(
        &inputs, studio_export_door_new(inputs.output, exporter,
                                        studio_material_get_library(inputs.loaded.material)));
    if (!studio_door_check(inputs.door, error))
        return false;

    StudioExport export = {
        .exporter = exporter, .frame = inputs.composition.frame, .progress = scoria_progress()};
    return (!exporter->is_fitted ||
            studio_fit_search_headless(export.frame.material, tile, &export.fit, export.progress,
                                       error)) &&
           write_export(&export, inputs.door, as_json, error);
}
