/* The actions on settings, the camera and the history. */
#include "widgets/dialogs.h"
#include "window/shortcuts.h"
#include "window/window-private.h"

static ScoriaDocument *document_of(gpointer window)
{
    return SCORIA_WINDOW(window)->document;
}

/* Takes a setting's key and a value that it accepts. */
SCORIA_ACTION(set_value)
{
    const char *key;
    double value;
    g_variant_get(parameter, "(&sd)", &key, &value);
    StudioSettingId id;
    if (studio_setting_find(key, &id, NULL))
        scoria_document_set_value(document_of(window), id, value);
}

/* Takes a setting's key and what the user typed for it. */
SCORIA_ACTION(type_value)
{
    const char *key;
    const char *text;
    g_variant_get(parameter, "(&s&s)", &key, &text);
    StudioSettingId id;
    double value;
    g_autoptr(GError) error = NULL;
    g_autofree char *with_point = g_strdelimit(g_strdup(text), ",", '.');
    if (studio_setting_find(key, &id, &error) &&
        studio_setting_parse(id, with_point, &value, &error))
        scoria_document_set_value(document_of(window), id, value);
    else
        scoria_window_notify(window, error->message);
}

SCORIA_ACTION(reset_value)
{
    StudioSettingId id;
    if (studio_setting_find(g_variant_get_string(parameter, NULL), &id, NULL))
        scoria_document_reset_value(document_of(window), id);
}

SCORIA_ACTION(reset_tuning)
{
    g_autoptr(StudioMaterial) material =
        studio_material_copy(scoria_document_get_material(document_of(window)));
    studio_material_adopt(material, NULL, STUDIO_GROUPS_TUNING);
    scoria_document_replace(document_of(window), &(ScoriaReplacement){.material = material});
}

SCORIA_ACTION(reset_camera)
{
    const StudioCamera camera =
        studio_scene_get_camera(scoria_document_get_scene(document_of(window)));
    scoria_document_set_camera(document_of(window), &camera);
}

/* Takes the index of one of the scene's saved cameras. */
SCORIA_ACTION(use_camera)
{
    const GArray *cameras = scoria_document_get_scene(document_of(window))->cameras;
    const guint32 index = g_variant_get_uint32(parameter);
    if (index < cameras->len)
        scoria_document_set_camera(document_of(window),
                                   &g_array_index(cameras, StudioSavedCamera, index).camera);
}

SCORIA_ACTION(undo)
{
    scoria_document_undo(document_of(window));
}

SCORIA_ACTION(redo)
{
    scoria_document_redo(document_of(window));
}

SCORIA_ACTION(cancel)
{
    scoria_job_bar_cancel(SCORIA_WINDOW(window)->jobs);
}

SCORIA_ACTION(show_shortcuts)
{
    gtk_window_present(scoria_shortcuts_window_new(window));
}

SCORIA_ACTION(show_about)
{
    scoria_show_about(window);
}

static void follow_document(ScoriaWindow *self, const ScoriaDocument *document)
{
    g_simple_action_set_enabled(scoria_window_find_action(self, "undo"),
                                scoria_document_can_undo(document));
    g_simple_action_set_enabled(scoria_window_find_action(self, "redo"),
                                scoria_document_can_redo(document));
    g_simple_action_set_state(scoria_window_find_action(self, "preset"),
                              g_variant_new_string(scoria_document_get_scene_name(document)));
}

void scoria_window_add_edit_actions(ScoriaWindow *self)
{
    static const GActionEntry entries[] = {
        {"cancel", cancel},
        {"set", set_value, "(sd)"},
        {"type", type_value, "(ss)"},
        {"reset", reset_value, "s"},
        {"reset-tuning", reset_tuning},
        {"reset-camera", reset_camera},
        {"camera", use_camera, "u"},
        {"undo", undo},
        {"redo", redo},
        {"shortcuts", show_shortcuts},
        {"about", show_about},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
    scoria_window_add_property_action(self, "meter", self->view, "meter");
    scoria_window_add_property_action(self, "play", scoria_document_get_clock(self->document),
                                      "playing");
    scoria_window_add_property_action(self, "sidebar", self->sidebar, "visible");
    scoria_document_watch(self->document, G_CALLBACK(follow_document), self);
}
