#include "window/access-controller.h"

#include "sandbox.h"
#include "widgets/dialogs.h"

#include <glib/gi18n.h>

struct ScoriaAccessController {
    const ScoriaHost *host;
    char *hidden_name; /* The base name of the file whose folder was last asked for. */
};

/* The folder may be the pack that was wanted, or hold the file. */
static void on_folder_chosen(gpointer controller, const GSList *files, int purpose G_GNUC_UNUSED)
{
    ScoriaAccessController *self = controller;
    g_autofree char *name = g_file_get_basename(files->data);
    g_autoptr(GFile) child = g_file_get_child(files->data, self->hidden_name);
    const bool is_it = g_str_equal(name, self->hidden_name) && !g_file_query_exists(child, NULL);
    scoria_host_activate(self->host, "open-uri",
                         g_variant_new_take_string(g_file_get_uri(is_it ? files->data : child)));
}

SCORIA_ACTION(choose_folder)
{
    ScoriaAccessController *self = controller;
    if (!self->hidden_name)
        return;
    g_autofree char *name = g_filename_display_name(self->hidden_name);
    g_autofree char *title = g_strdup_printf(_("Choose the Folder of %s"), name);
    scoria_choose_folder(self->host->window, title,
                         (ScoriaChoosing){.chosen = on_folder_chosen, .owner = self});
}

static void on_answered(gpointer controller, int answer)
{
    if (answer == SCORIA_ANSWER_ACCEPT)
        scoria_host_activate(((ScoriaAccessController *)controller)->host, "regain-access", NULL);
}

/* Returns the name to show. */
static char *note_hidden(ScoriaAccessController *self, const char *path)
{
    g_free(self->hidden_name);
    self->hidden_name = g_path_get_basename(path);
    return g_filename_display_name(self->hidden_name);
}

bool scoria_access_controller_check(ScoriaAccessController *self, const char *path)
{
    if (!path || !scoria_sandbox_hides(path))
        return true;
    g_autofree char *name = note_hidden(self, path);
    g_autofree char *body = g_strdup_printf(
        _("The sandbox does not let Scoria see %s. Choose its folder to give access."), name);
    scoria_ask_with_text(self->host->window, _("No Access"), body, _("Choose _Folder…"),
                         on_answered, self);
    return false;
}

static bool has_java_name(const StudioRole *role, const char *path)
{
    g_auto(GStrv) names = studio_texture_list(role->key, "java");
    bool has = false;
    for (char **name = names; *name && !has; name++) {
        g_autofree char *ending =
            g_strconcat(strrchr(*name, '/') ? strrchr(*name, '/') : *name, ".png", NULL);
        has = g_str_has_suffix(path, ending);
    }
    return has;
}

/* For a newly opened strip that should have an .mcmeta, but was lent alone. */
static void offer_sidecars(ScoriaAccessController *self, const ScoriaLoaded *loaded)
{
    StudioLibrary *earlier = loaded->earlier;
    StudioLibrary *library = scoria_document_get_library(self->host->document);
    STUDIO_EACH (StudioRole, role, studio_roles()) {
        const StudioTexture *texture = studio_library_get(library, role->key);
        if (!texture->path || texture->in_pack || texture->in_game ||
            g_strcmp0(texture->path, studio_library_get(earlier, role->key)->path) == 0 ||
            !scoria_sandbox_lends_alone(texture->path) || !has_java_name(role, texture->path))
            continue;
        g_autofree char *name = note_hidden(self, texture->path);
        g_autofree char *text = g_strdup_printf(_("An .mcmeta beside %s cannot be seen"), name);
        scoria_host_offer(self->host, text, _("Choose _Folder…"), "win.regain-access");
        return;
    }
}

static void notice_lost_access(ScoriaAccessController *self, StudioLibrary *earlier)
{
    StudioLibrary *library = scoria_document_get_library(self->host->document);
    const char *lost = library->problem && !earlier->problem ? library->sources->pack : NULL;
    g_auto(GStrv) chosen = studio_sources_list_chosen(library->sources);
    for (char **name = chosen; !lost && *name; name++) {
        const StudioTexture *texture = studio_library_get(library, *name);
        if (!texture->in_pack && texture->problem && !studio_library_get(earlier, *name)->problem)
            lost = texture->path;
    }
    scoria_access_controller_check(self, lost);
}

static void controller_free(gpointer controller)
{
    g_free(((ScoriaAccessController *)controller)->hidden_name);
    g_free(controller);
}

ScoriaAccessController *scoria_add_access_controller(const ScoriaHost *host, ScoriaLoader *loader,
                                                     ScoriaReloader *reloader)
{
    static const GActionEntry entries[] = {
        {.name = "regain-access", .activate = choose_folder},
    };
    ScoriaAccessController *self = g_new(ScoriaAccessController, 1);
    *self = (ScoriaAccessController){.host = host};
    scoria_host_add_controller(host, self, controller_free, entries, G_N_ELEMENTS(entries));
    g_signal_connect_swapped(loader, "loaded", G_CALLBACK(offer_sidecars), self);
    g_signal_connect_swapped(reloader, "reloaded", G_CALLBACK(notice_lost_access), self);
    return self;
}
