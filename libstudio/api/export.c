#include <studio/export.h>

#include "base/error.h"
#include "config.h"
#include "export/export.h"

#include <glib/gi18n-lib.h>

const char *studio_export_format_name(size_t index)
{
    STUDIO_EACH (StudioExporter, exporter, studio_exporters())
        if (index-- == 0)
            return exporter->name;
    return NULL;
}

static GStrv list_notes(const StudioExport *export, const StudioBundle *bundle)
{
    g_autoptr(GStrvBuilder) notes = g_strv_builder_new();
    g_autoptr(GArray) changes = studio_export_list_changes(export);
    for (guint i = 0; i < changes->len; i++) {
        g_autofree char *note = studio_change_describe(&g_array_index(changes, StudioChange, i));
        g_strv_builder_add(notes, note);
    }
    for (guint i = 0; i < bundle->notes->len; i++)
        g_strv_builder_add(notes, bundle->notes->pdata[i]);
    return g_strv_builder_end(notes);
}

GStrv studio_export_write(const StudioExportOptions *options, const char *path, GError **error)
{
    StudioExport export = {
        .exporter = studio_exporter_find(options->format),
        .frame = *options->frame,
        .progress = options->progress,
    };
    if (!export.exporter) {
        studio_error_set(error, STUDIO_ERROR_INVALID, _("There is no such format of export"));
        return NULL;
    }
    const StudioMaterial *material = export.frame.material;
    g_autoptr(StudioDoor) door =
        studio_export_door_new(path, export.exporter, studio_material_get_library(material));
    if (options->replace)
        studio_door_allow(door);
    if (!studio_door_check(door, error) ||
        (export.exporter->is_fitted &&
         !studio_fit_search_headless(material, options->tile, &export.fit, export.progress, error)))
        return NULL;
    g_autoptr(StudioBundle) bundle = studio_export_build(&export, error);
    return bundle && studio_bundle_send(bundle, door, export.progress, error)
               ? list_notes(&export, bundle)
               : NULL;
}
