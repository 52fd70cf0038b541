#include "window/settings-controller.h"

typedef struct {
    const ScoriaHost *host;
} Controller;

static ScoriaDocument *document_of(gpointer controller)
{
    return ((Controller *)controller)->host->document;
}

/* Takes a setting's key and a value that it accepts. */
SCORIA_ACTION(set_value)
{
    const char *key;
    double value;
    g_variant_get(parameter, "(&sd)", &key, &value);
    const StudioSetting *setting = studio_setting_find(key, NULL);
    if (setting)
        scoria_document_set_value(document_of(controller), setting, value);
}

/* Takes a setting's key and what the user typed for it. */
SCORIA_ACTION(type_value)
{
    const char *key;
    const char *text;
    g_variant_get(parameter, "(&s&s)", &key, &text);
    double value;
    g_autoptr(GError) error = NULL;
    g_autofree char *with_point = g_strdelimit(g_strdup(text), ",", '.');
    const StudioSetting *setting = studio_setting_find(key, &error);
    if (setting && studio_setting_parse(setting, with_point, &value, &error))
        scoria_document_set_value(document_of(controller), setting, value);
    else
        scoria_host_notify(((Controller *)controller)->host, error->message);
}

SCORIA_ACTION(reset_value)
{
    const StudioSetting *setting = studio_setting_find(g_variant_get_string(parameter, NULL), NULL);
    if (setting)
        scoria_document_reset_value(document_of(controller), setting);
}

SCORIA_ACTION(reset_tuning)
{
    ScoriaDocument *document = document_of(controller);
    const StudioTuning tuning =
        studio_tuning_for_game_of(NULL, &scoria_document_get_material(document)->tuning);
    scoria_document_replace(document, &(ScoriaReplacement){.tuning = &tuning});
}

SCORIA_ACTION(undo)
{
    scoria_document_undo(document_of(controller));
}

SCORIA_ACTION(redo)
{
    scoria_document_redo(document_of(controller));
}

static void follow_document(const Controller *self)
{
    scoria_host_set_enabled(self->host, "undo", scoria_document_can_undo(self->host->document));
    scoria_host_set_enabled(self->host, "redo", scoria_document_can_redo(self->host->document));
}

void scoria_add_settings_controller(const ScoriaHost *host)
{
    static const GActionEntry entries[] = {
        {.name = "set", .activate = set_value, .parameter_type = "(sd)"},
        {.name = "type", .activate = type_value, .parameter_type = "(ss)"},
        {.name = "reset", .activate = reset_value, .parameter_type = "s"},
        {.name = "reset-tuning", .activate = reset_tuning},
        {.name = "undo", .activate = undo},
        {.name = "redo", .activate = redo},
    };
    Controller *self = g_new(Controller, 1);
    *self = (Controller){.host = host};
    scoria_host_add_controller(host, self, g_free, entries, G_N_ELEMENTS(entries));
    g_signal_connect_swapped(host->document, "changed", G_CALLBACK(follow_document), self);
    follow_document(self);
}
