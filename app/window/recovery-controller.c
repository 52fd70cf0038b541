/* Offering back the work that a crash left behind. */
#include "widgets/dialogs.h"
#include "window/window-private.h"

#include <glib/gi18n.h>

typedef struct {
    char *path;
    StudioContents *contents;
} Recovering;

static void recovering_free(gpointer data)
{
    Recovering *recovering = data;
    g_free(recovering->path);
    g_clear_pointer(&recovering->contents, studio_contents_free);
    g_free(recovering);
}

static bool read_copy(gpointer data, StudioProgress *progress G_GNUC_UNUSED, GError **error)
{
    Recovering *recovering = data;
    recovering->contents = studio_contents_load(recovering->path, error);
    return recovering->contents != NULL;
}

static void on_read(GtkWidget *window, gpointer data)
{
    ScoriaWindow *self = SCORIA_WINDOW(window);
    const StudioContents *contents = ((Recovering *)data)->contents;
    g_autoptr(StudioKit) no_files = studio_kit_load(&(StudioRecipe){0}, NULL);
    scoria_document_replace(self->document, &(ScoriaReplacement){contents->scene, _("Recovered"),
                                                                 .kit = no_files, .unsaved = true});
    scoria_document_replace(self->document, &(ScoriaReplacement){.material = contents->material});
    scoria_recovery_adopt_orphan(self->recovery);
}

static void on_answered(GtkWindow *window, int answer, gpointer path)
{
    static const ScoriaJobKind kind = {N_("Opening…"), N_("Could Not Recover"), read_copy, on_read,
                                       recovering_free};
    ScoriaWindow *self = SCORIA_WINDOW(window);
    if (answer == SCORIA_ANSWER_DISCARD) {
        scoria_recovery_delete_orphan(self->recovery);
        scoria_window_offer_recovery(self);
    } else if (answer == SCORIA_ANSWER_ACCEPT) {
        scoria_job_bar_start(self->jobs, &kind, self,
                             g_memdup2(&(Recovering){g_strdup(path)}, sizeof(Recovering)));
    }
}

void scoria_window_offer_recovery(ScoriaWindow *self)
{
    const char *path = scoria_recovery_find_orphan(self->recovery);
    if (path)
        scoria_ask_to_recover(GTK_WINDOW(self), on_answered, (gpointer)path);
}
