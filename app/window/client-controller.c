/* Some ways of looking belong to the default client. Asking for one of them switches to that
 * client, and switching to another puts them away, so that no control is on without effect. */
#include "window/client-controller.h"

typedef struct {
    const ScoriaHost *host;
    const StudioClient *client; /* The one that was last in view. */
    bool settling;
} Controller;

static const struct {
    const char *action;
    const char *on;        /* Its state, as GVariant text. */
    const char *parameter; /* Of the activation that turns it off, or NULL. */
} default_only[] = {
    {.action = "in-game", .on = "true"},
    {.action = "show-lamps", .on = "true"},
    {.action = "layout", .on = "'lanes'", .parameter = "wipe"},
};

static bool is_on(const Controller *self, size_t index)
{
    g_autoptr(GVariant) state = g_action_group_get_action_state(G_ACTION_GROUP(self->host->window),
                                                                default_only[index].action);
    g_autofree char *text = g_variant_print(state, FALSE);
    return g_str_equal(text, default_only[index].on);
}

static const StudioClient *client_in_view(const Controller *self)
{
    return studio_material_get_client(scoria_document_get_material(self->host->document));
}

static bool shows_channel(const Controller *self)
{
    const double channel = scoria_document_get_value(self->host->document, &studio_view_channel);
    return studio_client_shows_channel(client_in_view(self), (StudioChannel)channel);
}

static bool needs_default_client(const Controller *self)
{
    bool needs = !shows_channel(self);
    for (size_t i = 0; i < G_N_ELEMENTS(default_only); i++)
        needs |= is_on(self, i);
    return needs;
}

static void put_away(const Controller *self)
{
    if (!shows_channel(self))
        scoria_document_reset_value(self->host->document, &studio_view_channel);
    for (size_t i = 0; i < G_N_ELEMENTS(default_only); i++) {
        const char *parameter = default_only[i].parameter;
        if (is_on(self, i))
            scoria_host_activate(self->host, default_only[i].action,
                                 parameter ? g_variant_new_string(parameter) : NULL);
    }
}

static void settle(Controller *self)
{
    if (self->settling)
        return;
    self->settling = true;
    if (client_in_view(self) != studio_clients()[0] && needs_default_client(self)) {
        if (client_in_view(self) == self->client)
            scoria_document_reset_value(self->host->document, &studio_view_client);
        else
            put_away(self);
    }
    self->client = client_in_view(self);
    scoria_host_set_state(self->host, "client", g_variant_new_string(self->client->key));
    self->settling = false;
}

SCORIA_ACTION(set_client)
{
    const int client =
        studio_choice_find(studio_view_client.choices, g_variant_get_string(parameter, NULL));
    if (client >= 0)
        scoria_document_set_value(((Controller *)controller)->host->document, &studio_view_client,
                                  client);
}

SCORIA_ACTION(next_client)
{
    ScoriaDocument *document = ((Controller *)controller)->host->document;
    scoria_document_set_value(document, &studio_view_client,
                              scoria_next_client(scoria_document_get_material(document)));
}

void scoria_add_client_controller(const ScoriaHost *host, ScoriaComparison *comparison)
{
    static const GActionEntry entries[] = {
        {.name = "client", .activate = set_client, .parameter_type = "s", .state = "''"},
        {.name = "next-client", .activate = next_client},
    };
    Controller *self = g_new(Controller, 1);
    *self = (Controller){.host = host};
    scoria_host_add_controller(host, self, g_free, entries, G_N_ELEMENTS(entries));
    g_signal_connect_swapped(comparison, "changed", G_CALLBACK(settle), self);
    g_signal_connect_swapped(g_action_map_lookup_action(G_ACTION_MAP(host->window), "show-lamps"),
                             "notify::state", G_CALLBACK(settle), self);
    settle(self);
}
