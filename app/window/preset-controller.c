/* Named presets of the material. The actions call them tunings, as "preset" is a scene's. */
#include "model/preset-store.h"
#include "widgets/dialogs.h"
#include "window/window-private.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* The artwork and the game stay the artist's. */
static void apply_values(const ScoriaWindow *self, const StudioMaterial *preset)
{
    g_autoptr(StudioMaterial) material =
        studio_material_copy(scoria_document_get_material(self->document));
    studio_material_adopt(material, preset, STUDIO_GROUPS_TUNING);
    scoria_document_replace(self->document, &(ScoriaReplacement){.material = material});
}

SCORIA_ACTION(apply_stock)
{
    g_autoptr(StudioMaterial) preset =
        studio_stock_material_load(g_variant_get_string(parameter, NULL));
    if (preset)
        apply_values(window, preset);
}

/* Reads a material, and then applies its values or copies it. */
typedef struct {
    char *from, *to;
    StudioMaterial *material;
} Transfer;

static void transfer_free(gpointer data)
{
    Transfer *transfer = data;
    g_free(transfer->from);
    g_free(transfer->to);
    studio_material_free(transfer->material);
    g_free(transfer);
}

static bool carry_out(gpointer data, StudioProgress *progress G_GNUC_UNUSED, GError **error)
{
    Transfer *transfer = data;
    if (transfer->from)
        transfer->material = studio_material_load(transfer->from, error);
    return transfer->material &&
           (!transfer->to || studio_material_save(transfer->material, transfer->to, error));
}

static void on_transferred(GtkWidget *window, gpointer data)
{
    ScoriaWindow *self = SCORIA_WINDOW(window);
    const Transfer *transfer = data;
    if (!transfer->to) {
        apply_values(self, transfer->material);
        return;
    }
    if (!transfer->from)
        scoria_document_mark_stored(self->document, transfer->material);
    scoria_window_notify(self, _("Preset saved"));
}

static void start(gpointer window, Transfer *transfer)
{
    static const ScoriaJobKind reading = {N_("Opening…"), N_("Could Not Open"), carry_out,
                                          on_transferred, transfer_free};
    static const ScoriaJobKind writing = {N_("Saving…"),  N_("Could Not Save"), carry_out,
                                          on_transferred, transfer_free,        .writes = true};
    scoria_job_bar_start(SCORIA_WINDOW(window)->jobs, transfer->to ? &writing : &reading, window,
                         transfer);
}

static Transfer *transfer_new(Transfer parts)
{
    return g_memdup2(&parts, sizeof parts);
}

static void on_replace_answered(GtkWindow *window, int answer, gpointer transfer)
{
    if (answer == SCORIA_ANSWER_DISCARD)
        start(window, transfer);
    else
        transfer_free(transfer);
}

static void store(gpointer window, const char *name, Transfer *transfer)
{
    transfer->to = scoria_preset_path(name);
    g_autofree char *body = g_strdup_printf(_("There is already a preset called “%s”."), name);
    if (g_file_test(transfer->to, G_FILE_TEST_EXISTS))
        scoria_ask_to_destroy(window, _("Replace the Preset?"), body, _("_Replace"),
                              on_replace_answered, transfer);
    else
        start(window, transfer);
}

static char *path_of(GVariant *name)
{
    return scoria_preset_path(g_variant_get_string(name, NULL));
}

SCORIA_ACTION(apply)
{
    start(window, transfer_new((Transfer){path_of(parameter)}));
}

SCORIA_ACTION(open_whole)
{
    g_autofree char *path = path_of(parameter);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    scoria_window_open(window, &(GSList){.data = file});
}

SCORIA_ACTION(save)
{
    const StudioMaterial *material = scoria_document_get_material(SCORIA_WINDOW(window)->document);
    store(window, g_variant_get_string(parameter, NULL),
          transfer_new((Transfer){.material = studio_material_copy(material)}));
}

SCORIA_ACTION(ask_for_name)
{
    scoria_ask_for_name(window, _("Save as Preset"), "win.save-tuning");
}

static void on_import_chosen(GtkWindow *window, const GSList *files, int purpose G_GNUC_UNUSED)
{
    for (const GSList *file = files; file; file = file->next) {
        g_autofree char *path =
            g_file_is_native(file->data) ? g_file_get_path(file->data) : g_file_get_uri(file->data);
        g_autofree char *name = g_filename_display_basename(path);
        const char *suffix =
            g_str_has_suffix(name, STUDIO_MATERIAL_SUFFIX) ? STUDIO_MATERIAL_SUFFIX : ".json";
        if (g_str_has_suffix(name, suffix) && strlen(name) > strlen(suffix))
            name[strlen(name) - strlen(suffix)] = '\0';
        store(window, name, transfer_new((Transfer){g_steal_pointer(&path)}));
    }
}

SCORIA_ACTION(import)
{
    scoria_choose_to_open(window, _("Materials"), (const char *const[]){"json", NULL},
                          on_import_chosen, 0);
}

/* The purpose is the quark of the preset's name. */
static void on_export_chosen(GtkWindow *window, const GSList *files, int name)
{
    char *path =
        scoria_window_accept_path(SCORIA_WINDOW(window), files->data, STUDIO_MATERIAL_SUFFIX);
    if (path)
        start(window,
              transfer_new((Transfer){scoria_preset_path(g_quark_to_string((GQuark)name)), path}));
}

SCORIA_ACTION(export)
{
    const char *name = g_variant_get_string(parameter, NULL);
    g_autofree char *file = g_strdelimit(g_strconcat(name, STUDIO_MATERIAL_SUFFIX, NULL), "/", '-');
    scoria_choose_to_save(window, _("Export Preset"), file, on_export_chosen,
                          (int)g_quark_from_string(name));
}

static void on_delete_answered(GtkWindow *window, int answer, gpointer path)
{
    if (answer == SCORIA_ANSWER_DISCARD && g_unlink(path) != 0)
        scoria_show_error(window, _("Could Not Delete"), g_strerror(errno));
    g_free(path);
}

SCORIA_ACTION(ask_to_delete)
{
    g_autofree char *body =
        g_strdup_printf(_("“%s” will be gone for good."), g_variant_get_string(parameter, NULL));
    scoria_ask_to_destroy(window, _("Delete the Preset?"), body, _("_Delete"), on_delete_answered,
                          path_of(parameter));
}

void scoria_window_add_preset_actions(ScoriaWindow *self)
{
    static const GActionEntry entries[] = {
        {"stock-tuning", apply_stock, "s"}, {"apply-tuning", apply, "s"},
        {"open-tuning", open_whole, "s"},   {"name-tuning", ask_for_name},
        {"save-tuning", save, "s"},         {"import-tuning", import},
        {"export-tuning", export, "s"},     {"delete-tuning", ask_to_delete, "s"},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}
