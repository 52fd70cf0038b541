/* Asking for a folder, where a Flatpak sandbox hides a file or what lies beside it. */
#include "sandbox.h"
#include "widgets/dialogs.h"
#include "window/window-private.h"

#include <glib/gi18n.h>

/* The folder may be the pack that was wanted, or hold the file. */
static void on_folder_chosen(GtkWindow *window, const GSList *files, int purpose G_GNUC_UNUSED)
{
    ScoriaWindow *self = SCORIA_WINDOW(window);
    g_autofree char *name = g_file_get_basename(files->data);
    g_autoptr(GFile) child = g_file_get_child(files->data, self->unreached);
    const bool is_it = g_str_equal(name, self->unreached) && !g_file_query_exists(child, NULL);
    scoria_window_open(self, &(GSList){.data = is_it ? files->data : child});
}

SCORIA_ACTION(choose_folder)
{
    const ScoriaWindow *self = window;
    if (!self->unreached)
        return;
    g_autofree char *name = g_filename_display_name(self->unreached);
    g_autofree char *title = g_strdup_printf(_("Choose the Folder of %s"), name);
    scoria_choose_folder(window, title, on_folder_chosen, 0);
}

static void on_answered(GtkWindow *window, int answer, gpointer data G_GNUC_UNUSED)
{
    if (answer == SCORIA_ANSWER_ACCEPT)
        gtk_widget_activate_action(GTK_WIDGET(window), "win.regain-access", NULL);
}

/* Returns the name to show. */
static char *note_unreached(ScoriaWindow *self, const char *path)
{
    g_free(self->unreached);
    self->unreached = g_path_get_basename(path);
    return g_filename_display_name(self->unreached);
}

bool scoria_window_check_access(ScoriaWindow *self, const char *path)
{
    if (!path || !scoria_sandbox_hides(path))
        return true;
    g_autofree char *name = note_unreached(self, path);
    g_autofree char *body = g_strdup_printf(
        _("The sandbox does not let Scoria see %s. Choose its folder to give access."), name);
    scoria_ask_with_text(GTK_WINDOW(self), _("No Access"), body, _("Choose _Folder…"), on_answered,
                         NULL);
    return false;
}

static bool has_java_name(int slot, const char *path)
{
    g_autoptr(GKeyFile) table = studio_slot_table_new();
    g_auto(GStrv) names = studio_slot_list(table, slot, "java");
    bool has = false;
    for (char **name = names; *name && !has; name++) {
        g_autofree char *ending =
            g_strconcat(strrchr(*name, '/') ? strrchr(*name, '/') : *name, ".png", NULL);
        has = g_str_has_suffix(path, ending);
    }
    return has;
}

void scoria_window_offer_sidecars(ScoriaWindow *self, const StudioKit *earlier)
{
    const StudioKit *kit = scoria_document_get_kit(self->document);
    for (StudioRole role = 0; role < STUDIO_ROLE_COUNT; role++) {
        const StudioKitSlot *slot = &kit->slots[role];
        if (!slot->path || slot->in_pack || g_strcmp0(slot->path, earlier->slots[role].path) == 0 ||
            !scoria_sandbox_lends_alone(slot->path) || !has_java_name(role, slot->path))
            continue;
        g_autofree char *name = note_unreached(self, slot->path);
        g_autofree char *text = g_strdup_printf(_("An .mcmeta beside %s cannot be seen"), name);
        scoria_window_offer(self, text, _("Choose _Folder…"), "win.regain-access");
        return;
    }
}

static void notice_lost_access(ScoriaWindow *self, const StudioKit *earlier)
{
    const StudioKit *kit = scoria_document_get_kit(self->document);
    const char *lost = kit->problem && !earlier->problem ? kit->recipe.pack : NULL;
    for (int slot = 0; !lost && slot < STUDIO_SLOT_COUNT; slot++)
        if (!kit->slots[slot].in_pack && kit->slots[slot].problem && !earlier->slots[slot].problem)
            lost = kit->slots[slot].path;
    scoria_window_check_access(self, lost);
}

void scoria_window_add_access_actions(ScoriaWindow *self)
{
    static const GActionEntry entries[] = {{"regain-access", choose_folder}};
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
    g_signal_connect_swapped(self->reloader, "reloaded", G_CALLBACK(notice_lost_access), self);
}
