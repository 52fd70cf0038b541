/* The actions that bring another scene, and those on saved cameras. */
#include "panels/new-scene.h"
#include "widgets/dialogs.h"
#include "window/window-private.h"

#include <glib/gi18n.h>

typedef struct {
    GAction *action;
    GVariant *parameter;
} Request;

static void on_drop_answered(GtkWindow *window, int answer, gpointer data)
{
    g_autofree Request *request = data;
    g_autoptr(GVariant) parameter = request->parameter;
    SCORIA_WINDOW(window)->may_drop_scene = true;
    if (answer == SCORIA_ANSWER_DISCARD)
        g_action_activate(request->action, parameter);
    SCORIA_WINDOW(window)->may_drop_scene = false;
}

/* If there is work to lose, asks, and activates the action again on a yes. */
static bool must_ask(ScoriaWindow *self, GSimpleAction *action, GVariant *parameter)
{
    if (self->may_drop_scene || !scoria_document_scene_is_modified(self->document))
        return false;
    const Request request = {G_ACTION(action), parameter ? g_variant_ref(parameter) : NULL};
    scoria_ask_about_scene(GTK_WINDOW(self), false, on_drop_answered,
                           g_memdup2(&request, sizeof request));
    return true;
}

SCORIA_ACTION(load_preset)
{
    ScoriaWindow *self = window;
    const char *name = g_variant_get_string(parameter, NULL);
    g_autoptr(StudioScene) scene =
        must_ask(self, action, parameter) ? NULL : studio_preset_load(name);
    if (!scene)
        return;
    scoria_document_replace(self->document, &(ScoriaReplacement){scene, name});
    g_autoptr(StudioSimulation) simulation = studio_simulation_new();
    if (studio_choice_find(studio_examples(), name) >= 0 &&
        !studio_simulation_run(simulation, scene, 1, NULL).at_rest)
        scoria_window_offer(self, _("This scene is about to move"), _("_Run"), "win.simulate");
}

typedef struct {
    StudioScene *scene; /* The one to reseed, or NULL until a new one is made. */
    char *name;
    bool unsaved;
    StudioPos size;
    StudioGround ground;
} Making;

static void making_free(gpointer data)
{
    Making *making = data;
    studio_scene_free(making->scene);
    g_free(making->name);
    g_free(making);
}

static bool make(gpointer data, StudioProgress *progress, GError **error)
{
    Making *making = data;
    if (making->scene)
        return studio_scene_reseed(
            making->scene, (making->scene->geology->seed + 1) % STUDIO_MAX_SEED, progress, error);
    making->scene = studio_scene_new_on(making->ground, making->size, progress, error);
    return making->scene != NULL;
}

static void on_made(GtkWidget *window, gpointer data)
{
    const Making *making = data;
    scoria_document_replace(
        SCORIA_WINDOW(window)->document,
        &(ScoriaReplacement){making->scene, making->name, .unsaved = making->unsaved});
}

static void start_making(ScoriaWindow *self, Making making)
{
    static const ScoriaJobKind kind = {N_("Generating…"), N_("Could Not Make the Scene"), make,
                                       on_made, making_free};
    scoria_job_bar_start(self->jobs, &kind, self, g_memdup2(&making, sizeof making));
}

SCORIA_ACTION(ask_for_scene)
{
    scoria_ask_for_new_scene(window);
}

/* Takes the width, height and depth, and a StudioGround. */
SCORIA_ACTION(create_scene)
{
    if (must_ask(window, action, parameter))
        return;
    Making making = {.name = g_strdup(_("Untitled"))};
    g_variant_get(parameter, "(iiiu)", &making.size.x, &making.size.y, &making.size.z,
                  &making.ground);
    start_making(window, making);
}

/* The geology comes along, so only cells placed by hand can be lost. */
SCORIA_ACTION(next_cave)
{
    ScoriaWindow *self = window;
    const StudioScene *scene = scoria_document_get_bare_scene(self->document);
    if (!studio_geology_has_cave(scene->geology))
        gtk_widget_activate_action(window, "win.preset", "s", STUDIO_CAVE_PRESET);
    else if (!scoria_document_is_built_on(self->document) || !must_ask(self, action, parameter))
        start_making(self, (Making){studio_scene_copy(scene),
                                    g_strdup(scoria_document_get_scene_name(self->document)),
                                    scoria_document_scene_is_modified(self->document)});
}

SCORIA_ACTION(name_camera)
{
    scoria_ask_for_name(window, _("Save This Camera"), "win.save-camera");
}

SCORIA_ACTION(save_camera)
{
    ScoriaDocument *document = SCORIA_WINDOW(window)->document;
    g_autoptr(StudioScene) scene = studio_scene_copy(scoria_document_get_bare_scene(document));
    const StudioCamera camera = scoria_document_get_camera(document);
    studio_scene_put_camera(scene, g_variant_get_string(parameter, NULL), &camera,
                            scene->cameras->len);
    scoria_document_edit_scene(document, scene, NULL);
}

SCORIA_ACTION(remove_camera)
{
    ScoriaDocument *document = SCORIA_WINDOW(window)->document;
    g_autoptr(StudioScene) scene = studio_scene_copy(scoria_document_get_bare_scene(document));
    if (g_variant_get_uint32(parameter) >= scene->cameras->len)
        return;
    g_array_remove_index(scene->cameras, g_variant_get_uint32(parameter));
    scoria_document_edit_scene(document, scene, NULL);
}

void scoria_window_add_scene_actions(ScoriaWindow *self)
{
    static const GActionEntry entries[] = {
        {"preset", load_preset, "s", "''"},
        {"new", ask_for_scene},
        {"create-scene", create_scene, "(iiiu)"},
        {"next-cave", next_cave},
        {"name-camera", name_camera},
        {"save-camera", save_camera, "s"},
        {"remove-camera", remove_camera, "u"},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}
