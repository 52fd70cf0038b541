/* The exports, and the view of what players will get from one. */
#include "widgets/dialogs.h"
#include "widgets/widgets.h"
#include "window/window-private.h"

#include <glib/gi18n.h>

/* A snapshot, which later edits and reloads cannot touch. */
typedef struct {
    StudioExport export;
    StudioComposition *view;
    StudioKit *kit;
    bool needs_fit, tiling;
    char *path;
    bool replace;
    StudioBundle *bundle;
    char *question; /* Set instead of writing, if files of someone else's are in the way. */
} Exporting;

static void clear_exporting(gpointer data)
{
    Exporting *exporting = data;
    studio_composition_free(exporting->view);
    studio_kit_unref(exporting->kit);
    g_free(exporting->path);
    g_clear_pointer(&exporting->bundle, studio_bundle_free);
    g_free(exporting->question);
}

static void exporting_unref(gpointer exporting)
{
    g_rc_box_release_full(exporting, clear_exporting);
}

static bool write_export(gpointer data, StudioProgress *progress, GError **error)
{
    Exporting *exporting = data;
    StudioExport *export = &exporting->export;
    if (exporting->needs_fit &&
        !studio_fit_search_headless(export->frame.material, exporting->tiling, &export->fit,
                                    progress, error))
        return false;
    exporting->needs_fit = false;
    if (!exporting->bundle)
        exporting->bundle = studio_export_build(export, error);
    if (!exporting->bundle || !studio_progress_step(progress, 1, 1, error))
        return false;
    if (studio_bundle_write(exporting->bundle, exporting->path, export->kit, exporting->replace,
                            error))
        return true;
    if (!g_error_matches(*error, STUDIO_ERROR, STUDIO_ERROR_EXISTS))
        return false;
    exporting->question = g_strdup((*error)->message);
    return true;
}

static ScoriaAnsweredFunc on_answered;

static void on_written(GtkWidget *window, gpointer data)
{
    ScoriaWindow *self = SCORIA_WINDOW(window);
    Exporting *exporting = data;
    g_autofree char *question = g_steal_pointer(&exporting->question);
    if (question) {
        scoria_ask_to_destroy(GTK_WINDOW(self), _("Replace Files?"), question, _("_Replace"),
                              on_answered, g_rc_box_acquire(exporting));
        return;
    }
    scoria_window_report_saved(self, exporting->path);
    for (guint i = 0; i < exporting->bundle->notes->len; i++)
        scoria_window_notify(self, exporting->bundle->notes->pdata[i]);
    /* No other export can be opened again with its tuning. */
    if (exporting->export.format == STUDIO_EXPORT_MATERIAL)
        scoria_document_mark_stored(self->document, exporting->export.frame.material);
}

static void start(ScoriaWindow *self, Exporting *exporting)
{
    static const ScoriaJobKind kind = {N_("Exporting…"), N_("Could Not Export"), write_export,
                                       on_written,       exporting_unref,        .writes = true};
    scoria_job_bar_start(self->jobs, &kind, self, exporting);
}

static void on_answered(GtkWindow *window, int answer, gpointer data)
{
    Exporting *exporting = data;
    exporting->replace = true;
    if (answer == SCORIA_ANSWER_DISCARD)
        start(SCORIA_WINDOW(window), exporting);
    else
        exporting_unref(exporting);
}

static const char *file_suffix(const ScoriaWindow *self)
{
    return scoria_export_dialog_get_format(self->export_dialog) == STUDIO_EXPORT_MATERIAL
               ? STUDIO_MATERIAL_SUFFIX
               : ".zip";
}

static void on_chosen(GtkWindow *window, const GSList *files, int as_folder)
{
    ScoriaWindow *self = SCORIA_WINDOW(window);
    g_autofree char *name = scoria_export_dialog_get_name(self->export_dialog);
    g_autoptr(GFile) target =
        as_folder ? g_file_get_child(files->data, name) : g_object_ref(files->data);
    char *path = scoria_window_accept_path(self, target, as_folder ? NULL : file_suffix(self));
    if (!path)
        return;

    const StudioExportFormat format = scoria_export_dialog_get_format(self->export_dialog);
    const ScoriaRecordChoices size = scoria_record_popover_get_choices(self->record_choices);
    const bool fitted = scoria_forecast_is_current(self->forecast);
    Exporting *exporting = g_rc_box_new0(Exporting);
    exporting->view = studio_composition_copy(&(StudioComposition){
        .frame = scoria_document_get_frame(self->document, size.width, size.height)});
    exporting->kit = studio_kit_ref(scoria_document_get_kit(self->document));
    exporting->export = (StudioExport){format, exporting->view->frame, exporting->kit};
    if (fitted)
        exporting->export.fit = *scoria_forecast_get_fit(self->forecast);
    exporting->needs_fit = format == STUDIO_EXPORT_PACK && !fitted;
    exporting->tiling = scoria_forecast_get_tiling(self->forecast);
    exporting->path = path;
    exporting->replace = !as_folder; /* The chooser has asked about a single file. */
    start(self, exporting);
}

SCORIA_ACTION(show_dialog)
{
    ScoriaWindow *self = window;
    if (!self->export_dialog)
        self->export_dialog =
            scoria_export_dialog_new(window, self->document, self->forecast, self->jobs);
    gtk_window_present(GTK_WINDOW(self->export_dialog));
}

/* Takes whether it is to be a folder. */
SCORIA_ACTION(export_to)
{
    ScoriaWindow *self = window;
    if (!self->export_dialog)
        return;
    gtk_window_close(GTK_WINDOW(self->export_dialog));
    g_autofree char *name = scoria_export_dialog_get_name(self->export_dialog);
    g_autofree char *file = g_strconcat(name, file_suffix(self), NULL);
    g_autofree char *title = g_strdup_printf(_("Choose Where to Put “%s”"), name);
    if (g_variant_get_boolean(parameter))
        scoria_choose_folder(window, title, on_chosen, true);
    else
        scoria_choose_to_save(window, _("Export"), file, on_chosen, false);
}

SCORIA_ACTION(set_in_game)
{
    scoria_comparison_set_in_game(SCORIA_WINDOW(window)->comparison,
                                  g_variant_get_boolean(parameter));
}

static void show_forecast(const ScoriaWindow *self)
{
    const StudioChoice *tier =
        &studio_setting(STUDIO_GAME_TIER)->choices[scoria_forecast_get_tier(self->forecast)];
    g_autofree char *label =
        g_strdup_printf(scoria_forecast_is_current(self->forecast) ? _("In game, on %s")
                                                                   : _("In game, on %s (fitting…)"),
                        _(tier->label));
    gtk_menu_button_set_label(self->tier_button, _(tier->label));
    scoria_comparison_set_played(self->comparison, scoria_forecast_get_played(self->forecast),
                                 label);
}

SCORIA_ACTION(set_player_tier)
{
    const int tier = studio_choice_find(studio_setting(STUDIO_GAME_TIER)->choices,
                                        g_variant_get_string(parameter, NULL));
    if (tier < STUDIO_TIER_LOWEST)
        return;
    g_simple_action_set_state(action, parameter);
    scoria_forecast_set_tier(SCORIA_WINDOW(window)->forecast, (StudioTierId)tier);
}

static void follow_comparison(ScoriaWindow *self, const ScoriaComparison *comparison)
{
    const bool wanted = scoria_comparison_shows_played(comparison);
    g_simple_action_set_state(scoria_window_find_action(self, "in-game"),
                              g_variant_new_boolean(scoria_comparison_get_in_game(comparison)));
    gtk_widget_set_visible(GTK_WIDGET(self->tier_button), wanted);
    scoria_forecast_want(self->forecast, SCORIA_FORECAST_FOR_VIEW, wanted);
}

void scoria_window_add_export_actions(ScoriaWindow *self)
{
    static const GActionEntry entries[] = {
        {"export", show_dialog},
        {"export-to", export_to, "b"},
        {"in-game", .state = "false", .change_state = set_in_game},
        {"player-tier", NULL, "s", "'medium'", set_player_tier},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
    g_autoptr(GMenu) tiers = scoria_choice_menu_new(
        studio_setting(STUDIO_GAME_TIER)->choices + STUDIO_TIER_LOWEST, "win.player-tier");
    gtk_menu_button_set_menu_model(self->tier_button, G_MENU_MODEL(tiers));
    self->forecast = scoria_forecast_new(self->document, self->jobs);
    g_signal_connect_object(self->forecast, "changed", G_CALLBACK(show_forecast), self,
                            G_CONNECT_SWAPPED);
    show_forecast(self);
    scoria_comparison_watch(self->comparison, G_CALLBACK(follow_comparison), self);
}
