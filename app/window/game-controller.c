#include "window/game-controller.h"

#include "model/games.h"
#include "model/preferences.h"
#include "widgets/dialogs.h"

#include <glib/gi18n.h>

enum {
    LOOK_MILLISECONDS = 200
};

typedef struct {
    const ScoriaHost *host;
    ScoriaLoader *loader;
    ScoriaGameGroup *group;
    GHashTable *told; /* The problems that have had their message. */
    guint timeout;
} Controller;

/* Takes a folder's path, or "" for no game. */
SCORIA_ACTION(use_game)
{
    const char *path = g_variant_get_bytestring(parameter);
    scoria_loader_set_game(((Controller *)controller)->loader, *path ? path : NULL);
}

static void on_folder_chosen(gpointer controller, const GSList *files, int purpose G_GNUC_UNUSED)
{
    g_autofree char *path = scoria_chosen_path(files->data);
    scoria_loader_set_game(((Controller *)controller)->loader, path);
}

SCORIA_ACTION(choose_game)
{
    Controller *self = controller;
    scoria_choose_folder(self->host->window, _("Choose the Game’s Folder"),
                         (ScoriaChoosing){.chosen = on_folder_chosen, .owner = self});
}

SCORIA_ACTION(set_finding)
{
    const Controller *self = controller;
    g_simple_action_set_state(action, parameter);
    scoria_games_set_automatic(g_variant_get_boolean(parameter));
    if (g_variant_get_boolean(parameter))
        scoria_loader_find_game(self->loader);
}

SCORIA_ACTION(close_nodes)
{
    scoria_loader_close_node_file(((Controller *)controller)->loader);
}

/* Whether the art of the material's game is in neither layer. */
static bool lacks_game(const Controller *self)
{
    const StudioLibrary *library = scoria_document_get_library(self->host->document);
    return !library->game && !(library->pack && library->pack->kind == STUDIO_PACK_GAME);
}

static const StudioChoice *get_profile(const Controller *self)
{
    const StudioMaterial *material = scoria_document_get_material(self->host->document);
    return &studio_game_profile.choices[studio_tuning_get_game(&material->tuning)];
}

static void offer_game(const Controller *self, const char *text)
{
    scoria_host_offer(self->host, text, _("Choose _Folder…"), "win.choose-game");
}

/* Once for each game, ever. The Pack page always has the same choice. */
static void ask_for_game(const Controller *self)
{
    g_autofree char *key = g_strconcat("asked-for-", get_profile(self)->name, NULL);
    g_autofree char *asked = scoria_preference_get(key);
    if (asked)
        return;
    scoria_preference_set(key, "true");
    g_autofree char *text =
        g_strdup_printf(_("%s was not found"), studio_setting_translate(get_profile(self)->label));
    offer_game(self, text);
}

static void on_loaded(const Controller *self, const ScoriaLoaded *loaded)
{
    const ScoriaDocument *document = self->host->document;
    const StudioLibrary *library = scoria_document_get_library(document);
    const bool is_game = library->pack && library->pack->kind == STUDIO_PACK_GAME;
    if (loaded->chooses_game && library->game) {
        scoria_games_remember(library->game->game, library->sources->game_folder);
    } else if (loaded->opens_pack && is_game && scoria_games_is_game(library->sources->pack)) {
        g_autofree char *known = scoria_games_find(library->pack->game);
        if (!known)
            scoria_games_remember(library->pack->game, library->sources->pack);
    } else if (loaded->opens_pack && lacks_game(self) && scoria_games_get_automatic() &&
               scoria_document_get_game_choice(document) == SCORIA_GAME_FOUND) {
        ask_for_game(self);
    }
}

/* Those of a kind that have had no message, which they count as having from here on. */
static GStrv take_untold(const Controller *self, StudioProblemKind kind)
{
    g_auto(GStrv) all =
        studio_problems_list(scoria_document_get_library(self->host->document)->problems, kind);
    g_autoptr(GStrvBuilder) untold = g_strv_builder_new();
    for (char **each = all; *each; each++)
        if (g_hash_table_add(self->told, g_strdup(*each)))
            g_strv_builder_add(untold, *each);
    return g_strv_builder_end(untold);
}

static void tell_problems(gpointer controller)
{
    Controller *self = controller;
    self->timeout = 0;
    scoria_game_group_show_problems(self->group);
    g_auto(GStrv) missing = take_untold(self, STUDIO_PROBLEM_MISSING);
    if (*missing && lacks_game(self)) {
        g_autofree char *text = g_strdup_printf(_("Some nodes need %s"),
                                                studio_setting_translate(get_profile(self)->label));
        offer_game(self, text);
    } else if (*missing) {
        g_autofree char *text = studio_problems_describe_missing((const char *const *)missing);
        scoria_host_notify(self->host, text);
    }
    const char *unread = studio_node_files_get_problem(
        scoria_document_get_library(self->host->document)->node_files);
    if (unread && g_hash_table_add(self->told, g_strdup(unread)))
        scoria_host_notify(self->host, unread);
    g_auto(GStrv) broken = take_untold(self, STUDIO_PROBLEM_BROKEN);
    const guint count = g_strv_length(broken);
    g_autofree char *several =
        g_strdup_printf(ngettext("The Pack page lists %u new problem with nodes",
                                 "The Pack page lists %u new problems with nodes", count),
                        count);
    if (count > 0)
        scoria_host_notify(self->host, count == 1 ? broken[0] : several);
}

static gboolean on_render(Controller *self)
{
    if (!self->timeout)
        self->timeout = g_timeout_add_once(LOOK_MILLISECONDS, tell_problems, self);
    return GDK_EVENT_PROPAGATE;
}

static void stop(Controller *self)
{
    g_clear_handle_id(&self->timeout, g_source_remove);
}

static void controller_free(gpointer controller)
{
    g_hash_table_unref(((Controller *)controller)->told);
    g_free(controller);
}

void scoria_add_game_controller(const ScoriaHost *host, ScoriaLoader *loader, GtkGLArea *view,
                                ScoriaGameGroup *group)
{
    static const GActionEntry entries[] = {
        {.name = "game", .activate = use_game, .parameter_type = "ay"},
        {.name = "choose-game", .activate = choose_game},
        {.name = "find-games", .state = "true", .change_state = set_finding},
        {.name = "close-nodes", .activate = close_nodes},
    };
    Controller *self = g_new(Controller, 1);
    *self = (Controller){
        .host = host,
        .loader = loader,
        .group = group,
        .told = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
    scoria_host_add_controller(host, self, controller_free, entries, G_N_ELEMENTS(entries));
    scoria_host_set_state(host, "find-games", g_variant_new_boolean(scoria_games_get_automatic()));
    g_signal_connect_swapped(loader, "loaded", G_CALLBACK(on_loaded), self);
    g_signal_connect_swapped(view, "render", G_CALLBACK(on_render), self);
    g_signal_connect_swapped(host->window, "unrealize", G_CALLBACK(stop), self);
}
