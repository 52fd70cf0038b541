#include "panels/dialogs.h"
#include "window-private.h"

#define ACTION(name)                                                                               \
    static void name(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,       \
                     gpointer window)

static ScoriaDocument *document_of(gpointer window)
{
    return SCORIA_WINDOW(window)->document;
}

static StudioRole role_from(guint32 number)
{
    return MIN(number, STUDIO_ROLE_COUNT - 1);
}

ACTION(open_files)
{
    scoria_window_choose_files(window);
}

ACTION(open_uri)
{
    g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(parameter, NULL));
    scoria_window_open(window, &(GSList){.data = file});
}

ACTION(cancel_opening)
{
    g_cancellable_cancel(SCORIA_WINDOW(window)->opening);
}

ACTION(choose_artwork)
{
    scoria_window_choose_artwork(window, role_from(g_variant_get_uint32(parameter)));
}

/* Takes a role and the name of built-in art, or "" to empty an optional role. */
ACTION(use_builtin_artwork)
{
    guint32 role;
    const char *name;
    g_variant_get(parameter, "(u&s)", &role, &name);
    g_autoptr(StudioArtwork) artwork = name[0] ? studio_artwork_new_builtin(name) : NULL;
    g_autoptr(StudioMaterial) material =
        studio_material_copy(scoria_document_get_material(document_of(window)));
    studio_material_set_artwork(material, role_from(role), artwork);
    scoria_document_replace(document_of(window), NULL, NULL, material);
}

ACTION(export_material)
{
    scoria_window_save(window, SCORIA_SAVE_MATERIAL);
}

ACTION(save_scene)
{
    scoria_window_save(window, SCORIA_SAVE_SCENE);
}

ACTION(export_schematic)
{
    scoria_window_save(window, SCORIA_SAVE_SCHEMATIC);
}

ACTION(load_preset)
{
    const char *name = g_variant_get_string(parameter, NULL);
    g_autoptr(StudioScene) scene = studio_preset_load(name);
    if (scene)
        scoria_document_replace(document_of(window), scene, name, NULL);
}

/* Takes a setting's key and a value that it accepts. */
ACTION(set_value)
{
    const char *key;
    double value;
    g_variant_get(parameter, "(&sd)", &key, &value);
    StudioSettingId id;
    if (studio_setting_find(key, &id, NULL))
        scoria_document_set_value(document_of(window), id, value);
}

/* Takes a setting's key and what the user typed for it. */
ACTION(type_value)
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

ACTION(reset_value)
{
    StudioSettingId id;
    if (studio_setting_find(g_variant_get_string(parameter, NULL), &id, NULL))
        scoria_document_reset_value(document_of(window), id);
}

ACTION(reset_tuning)
{
    g_autoptr(StudioMaterial) material =
        studio_material_copy(scoria_document_get_material(document_of(window)));
    for (StudioSettingId id = 0; id < STUDIO_SETTING_COUNT; id++) {
        const StudioGroup group = studio_setting(id)->group;
        if (group != STUDIO_GROUP_VIEW && group != STUDIO_GROUP_GAME)
            studio_material_reset(material, id);
    }
    scoria_document_replace(document_of(window), NULL, NULL, material);
}

ACTION(reset_camera)
{
    const StudioCamera camera =
        studio_scene_get_camera(scoria_document_get_scene(document_of(window)));
    scoria_document_set_camera(document_of(window), &camera);
}

/* Takes the index of one of the scene's saved cameras. */
ACTION(use_camera)
{
    const GArray *cameras = scoria_document_get_scene(document_of(window))->cameras;
    const guint32 index = g_variant_get_uint32(parameter);
    if (index < cameras->len)
        scoria_document_set_camera(document_of(window),
                                   &g_array_index(cameras, StudioSavedCamera, index).camera);
}

ACTION(undo)
{
    scoria_document_undo(document_of(window));
}

ACTION(redo)
{
    scoria_document_redo(document_of(window));
}

ACTION(show_about)
{
    scoria_show_about(window);
}

static GSimpleAction *action_named(ScoriaWindow *self, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
}

static void follow_document(ScoriaWindow *self, const ScoriaDocument *document)
{
    g_simple_action_set_enabled(action_named(self, "undo"), scoria_document_can_undo(document));
    g_simple_action_set_enabled(action_named(self, "redo"), scoria_document_can_redo(document));
    g_simple_action_set_state(action_named(self, "preset"),
                              g_variant_new_string(scoria_document_get_scene_name(document)));
}

static void add_property_action(ScoriaWindow *self, const char *name, gpointer object,
                                const char *property)
{
    g_autoptr(GPropertyAction) action = g_property_action_new(name, object, property);
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
}

void scoria_window_add_actions(ScoriaWindow *self)
{
    static const GActionEntry entries[] = {
        {"open", open_files},
        {"open-uri", open_uri, "s"},
        {"cancel-opening", cancel_opening},
        {"choose-artwork", choose_artwork, "u"},
        {"builtin-artwork", use_builtin_artwork, "(us)"},
        {"export", export_material},
        {"save-scene", save_scene},
        {"export-schematic", export_schematic},
        {"preset", load_preset, "s", "''"},
        {"set", set_value, "(sd)"},
        {"type", type_value, "(ss)"},
        {"reset", reset_value, "s"},
        {"reset-tuning", reset_tuning},
        {"reset-camera", reset_camera},
        {"camera", use_camera, "u"},
        {"undo", undo},
        {"redo", redo},
        {"about", show_about},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
    add_property_action(self, "play", self->clock, "playing");
    add_property_action(self, "sidebar", self->sidebar, "visible");
    scoria_document_watch(self->document, G_CALLBACK(follow_document), self);
}
