#include "panels/export-dialog.h"

#include "config.h"
#include "widgets/widgets.h"

#include <glib/gi18n.h>

enum {
    PICTURE_WIDTH = 340,
    PICTURE_HEIGHT = 212,
    TILES_HEIGHT = 110,
    TILES_BACKDROP = 0x161618,
};

enum {
    TUNED,
    EXPORTED,
    SIDE_COUNT
};

struct _ScoriaExportDialog {
    AdwWindow parent_instance;
    ScoriaDocument *document;
    ScoriaExportPreview *preview;
    ScoriaJobs *jobs;
    const StudioExporter *exporter;
    char *suggested_name;

    /* From the template. */
    GtkBox *formats;
    GtkLabel *purpose, *exported_label, *errors;
    GtkWidget *previews, *tiling_row, *as_file, *as_zip, *as_folder;
    GtkPicture *tuned_scene, *exported_scene, *tuned_tile, *exported_tile;
    GtkEditable *name;
    GtkSwitch *tiling;
    GtkListBox *changes;
};

G_DEFINE_FINAL_TYPE(ScoriaExportDialog, scoria_export_dialog, ADW_TYPE_WINDOW)

typedef struct {
    StudioComposition *views[SIDE_COUNT];
    StudioImage *scenes[SIDE_COUNT], *tiles[SIDE_COUNT];
} Previewing;

static void previewing_free(gpointer data)
{
    Previewing *previewing = data;
    for (int side = 0; side < SIDE_COUNT; side++) {
        studio_composition_free(previewing->views[side]);
        g_clear_pointer(&previewing->scenes[side], studio_image_unref);
        g_clear_pointer(&previewing->tiles[side], studio_image_unref);
    }
    g_free(previewing);
}

static bool draw_previews(gpointer data, StudioCompositor *compositor,
                          StudioProgress *progress G_GNUC_UNUSED, GError **error)
{
    Previewing *previewing = data;
    for (int side = 0; side < SIDE_COUNT; side++) {
        const StudioComposition *view = previewing->views[side];
        previewing->scenes[side] = studio_compositor_capture(compositor, view, error);
        if (!previewing->scenes[side])
            return false;
        previewing->tiles[side] =
            studio_image_new_filled(PICTURE_WIDTH, TILES_HEIGHT, TILES_BACKDROP);
        studio_flat_view_lay(previewing->tiles[side], 0, PICTURE_WIDTH,
                             studio_material_get_artwork(view->frame.material, &studio_lava_role),
                             (StudioMoment){0}, true);
    }
    return true;
}

static void show_picture(GtkPicture *picture, const StudioImage *image)
{
    g_autoptr(GdkTexture) texture = scoria_texture_new(image);
    gtk_picture_set_paintable(picture, GDK_PAINTABLE(texture));
}

static void show_previews(gpointer dialog, gpointer data)
{
    const ScoriaExportDialog *self = SCORIA_EXPORT_DIALOG(dialog);
    const Previewing *previewing = data;
    show_picture(self->tuned_scene, previewing->scenes[TUNED]);
    show_picture(self->exported_scene, previewing->scenes[EXPORTED]);
    show_picture(self->tuned_tile, previewing->tiles[TUNED]);
    show_picture(self->exported_tile, previewing->tiles[EXPORTED]);
    gtk_widget_set_sensitive(self->previews, scoria_export_preview_is_current(self->preview));
}

static void start_previews(ScoriaExportDialog *self)
{
    static const ScoriaJobKind kind = {
        .activity = N_("Drawing…"),
        .failure = N_("Could Not Draw the Preview"),
        .draw = draw_previews,
        .supersedes = true,
        .finish = show_previews,
        .free = previewing_free,
    };
    StudioComposition view = {
        .frame = scoria_document_get_frame(self->document, PICTURE_WIDTH, PICTURE_HEIGHT)};
    view.frame.supersample = true;
    Previewing *previewing = g_new0(Previewing, 1);
    previewing->views[TUNED] = studio_composition_copy(&view);
    g_autoptr(StudioMaterial) exported =
        studio_material_copy(scoria_export_preview_get_material(self->preview));
    scoria_exported_material_follow(exported, view.frame.material);
    view.frame.material = exported;
    previewing->views[EXPORTED] = studio_composition_copy(&view);
    scoria_jobs_add(self->jobs, &kind, self, previewing);
}

static void list_changes(const ScoriaExportDialog *self, const StudioFit *fit)
{
    static const StudioVerdict colors[] = {[STUDIO_CARRIED] = STUDIO_VERDICT_PASS,
                                           [STUDIO_APPROXIMATED] = STUDIO_VERDICT_ADVICE,
                                           [STUDIO_NOT_CARRIED] = STUDIO_VERDICT_FAIL};
    const StudioExport export = {
        .exporter = self->exporter,
        .frame = scoria_document_get_frame(self->document, 1, 1),

        .fit = *fit,
    };
    g_autoptr(GArray) changes = studio_export_list_changes(&export);
    for (guint i = 0; i < changes->len; i++) {
        const StudioChange *change = &g_array_index(changes, StudioChange, i);
        AdwActionRow *row = scoria_row_new(change->label, change->reason);
        adw_action_row_add_suffix(row,
                                  scoria_badge_new(_(studio_carriages()[change->carriage].label),
                                                   colors[change->carriage]));
        gtk_list_box_append(self->changes, GTK_WIDGET(row));
    }
    if (changes->len == 0)
        gtk_list_box_append(
            self->changes,
            GTK_WIDGET(scoria_row_new(_("Nothing is tuned"), _("The pixels go out unchanged"))));
}

static void describe_preview(const ScoriaExportDialog *self, const StudioFit *fit)
{
    const StudioChoice *tier =
        &studio_game_tier.choices[scoria_export_preview_get_tier(self->preview)];
    g_autofree char *exported = g_strdup_printf(_("In the game, on %s"), _(tier->label));
    g_autofree char *errors =
        fit && fit->untouched_error > 0
            ? g_strdup_printf(
                  _("Mean error against your look, out of 255: %.1f fitted, %.1f untouched"),
                  fit->fitted_error, fit->untouched_error)
            : g_strdup(fit ? "" : _("Fitting…"));
    gtk_label_set_text(self->exported_label, exported);
    gtk_label_set_text(self->errors, errors);
}

/* A name that the user has typed is left alone. */
static void suggest_name(ScoriaExportDialog *self)
{
    const bool typed = g_strcmp0(self->suggested_name, gtk_editable_get_text(self->name)) != 0 &&
                       self->suggested_name;
    g_autofree char *title =
        studio_textures_title(&scoria_document_get_material(self->document)->textures);
    g_autofree char *stem = studio_file_make_stem(title);
    g_free(self->suggested_name);
    self->suggested_name = g_strconcat(stem, self->exporter->name_ending, NULL);
    if (!typed)
        gtk_editable_set_text(self->name, self->suggested_name);
}

static void update(ScoriaExportDialog *self)
{
    const bool is_fitted = self->exporter->is_fitted;
    const bool is_file = self->exporter->file_suffix != NULL;
    const bool shown = gtk_widget_get_visible(GTK_WIDGET(self));
    scoria_export_preview_want(self->preview, SCORIA_EXPORT_PREVIEW_FOR_EXPORT, shown && is_fitted);
    if (!shown)
        return;
    const bool current = scoria_export_preview_is_current(self->preview);
    const StudioFit *fit = current ? scoria_export_preview_get_fit(self->preview) : NULL;
    gtk_label_set_text(self->purpose, _(self->exporter->purpose));
    gtk_widget_set_visible(self->as_file, is_file);
    gtk_widget_set_visible(self->as_zip, !is_file);
    gtk_widget_set_visible(self->as_folder, !is_file);
    gtk_widget_set_visible(self->previews, is_fitted);
    gtk_widget_set_visible(self->tiling_row,
                           is_fitted &&
                               studio_fit_tiles(scoria_document_get_material(self->document)) > 1);
    gtk_widget_set_sensitive(self->previews, FALSE);
    suggest_name(self);
    describe_preview(self, fit);
    scoria_list_empty(self->changes);
    if (fit || !is_fitted)
        list_changes(self, fit ? fit : &(StudioFit){0});
    if (fit && is_fitted)
        start_previews(self);
}

static void on_format_toggled(GtkToggleButton *button, gpointer index)
{
    ScoriaExportDialog *self = SCORIA_EXPORT_DIALOG(gtk_widget_get_root(GTK_WIDGET(button)));
    if (!gtk_toggle_button_get_active(button))
        return;
    self->exporter = studio_exporters()[GPOINTER_TO_INT(index)];
    update(self);
}

static void on_tiling_switched(const ScoriaExportDialog *self)
{
    scoria_export_preview_set_tiling(self->preview, gtk_switch_get_active(self->tiling));
}

static void scoria_export_dialog_finalize(GObject *object)
{
    ScoriaExportDialog *self = SCORIA_EXPORT_DIALOG(object);
    g_free(self->suggested_name);
    g_object_unref(self->preview);
    g_object_unref(self->document);
    G_OBJECT_CLASS(scoria_export_dialog_parent_class)->finalize(object);
}

static void scoria_export_dialog_class_init(ScoriaExportDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = scoria_export_dialog_finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                RESOURCE_PREFIX "/ui/export-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, ScoriaExportDialog, formats);
    gtk_widget_class_bind_template_child(widget_class, ScoriaExportDialog, purpose);
    gtk_widget_class_bind_template_child(widget_class, ScoriaExportDialog, exported_label);
    gtk_widget_class_bind_template_child(widget_class, ScoriaExportDialog, errors);
    gtk_widget_class_bind_template_child(widget_class, ScoriaExportDialog, previews);
    gtk_widget_class_bind_template_child(widget_class, ScoriaExportDialog, tiling_row);
    gtk_widget_class_bind_template_child(widget_class, ScoriaExportDialog, as_file);
    gtk_widget_class_bind_template_child(widget_class, ScoriaExportDialog, as_zip);
    gtk_widget_class_bind_template_child(widget_class, ScoriaExportDialog, as_folder);
    gtk_widget_class_bind_template_child(widget_class, ScoriaExportDialog, tuned_scene);
    gtk_widget_class_bind_template_child(widget_class, ScoriaExportDialog, exported_scene);
    gtk_widget_class_bind_template_child(widget_class, ScoriaExportDialog, tuned_tile);
    gtk_widget_class_bind_template_child(widget_class, ScoriaExportDialog, exported_tile);
    gtk_widget_class_bind_template_child(widget_class, ScoriaExportDialog, name);
    gtk_widget_class_bind_template_child(widget_class, ScoriaExportDialog, tiling);
    gtk_widget_class_bind_template_child(widget_class, ScoriaExportDialog, changes);
    gtk_widget_class_bind_template_callback(widget_class, on_tiling_switched);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void scoria_export_dialog_init(ScoriaExportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    GtkWidget *first = NULL;
    self->exporter = studio_exporters()[0];
    for (int i = 0; studio_exporters()[i]; i++) {
        GtkWidget *button =
            g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _(studio_exporters()[i]->label), "group",
                         first, "active", i == 0, NULL);
        first = first ? first : button;
        gtk_box_append(self->formats, button);
        g_signal_connect(button, "toggled", G_CALLBACK(on_format_toggled), GINT_TO_POINTER(i));
    }
}

ScoriaExportDialog *scoria_export_dialog_new(GtkWindow *parent, ScoriaDocument *document,
                                             ScoriaExportPreview *preview, ScoriaJobs *jobs)
{
    ScoriaExportDialog *self =
        g_object_new(SCORIA_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);
    self->document = g_object_ref(document);
    self->preview = g_object_ref(preview);
    self->jobs = jobs;
    gtk_widget_insert_action_group(GTK_WIDGET(self), "win", G_ACTION_GROUP(parent));
    g_signal_connect_object(preview, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    g_signal_connect(self, "notify::visible", G_CALLBACK(update), NULL);
    return self;
}

const StudioExporter *scoria_export_dialog_get_exporter(const ScoriaExportDialog *self)
{
    return self->exporter;
}

char *scoria_export_dialog_get_name(const ScoriaExportDialog *self)
{
    g_autofree char *name =
        g_strstrip(g_strdelimit(g_strdup(gtk_editable_get_text(self->name)), "/", '-'));
    return g_strdup(name[strspn(name, ".")] ? name + strspn(name, ".") : self->suggested_name);
}
