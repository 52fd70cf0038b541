#include "window/compare-controller.h"

#include "model/rival-file.h"
#include "widgets/dialogs.h"

#include <glib/gi18n.h>

typedef struct {
    const ScoriaHost *host;
    ScoriaComparison *comparison;
    StudioLayout compare_layout; /* What the Compare button returns to. */
    char *preset_before_lanes;
} Controller;

static void show_preset(Controller *self, const char *name)
{
    scoria_host_activate(self->host, "preset", g_variant_new_string(name));
}

/* The lanes have a preset of their own. An artist's own scene is never replaced. */
static void change_layout(Controller *self, StudioLayout layout)
{
    const char *scene = scoria_document_get_scene_name(self->host->document);
    const bool in_preset =
        scoria_document_get_scene(self->host->document)->profile_effect == STUDIO_PROFILE_REFLOWS;
    const bool in_lane = in_preset && g_str_equal(scene, STUDIO_LANE_PRESET);
    if (layout == STUDIO_LAYOUT_LANES && in_preset && !in_lane) {
        g_free(self->preset_before_lanes);
        self->preset_before_lanes = g_strdup(scene);
        show_preset(self, STUDIO_LANE_PRESET);
    } else if (layout != STUDIO_LAYOUT_LANES && in_lane && self->preset_before_lanes) {
        show_preset(self, self->preset_before_lanes);
    }
    if (layout >= STUDIO_LAYOUT_LANES)
        self->compare_layout = layout;
    scoria_comparison_set_layout(self->comparison, layout);
}

static ScoriaComparison *comparison_of(gpointer controller)
{
    return ((Controller *)controller)->comparison;
}

SCORIA_ACTION(set_layout)
{
    const int layout = studio_choice_find(studio_layouts(), g_variant_get_string(parameter, NULL));
    if (layout >= 0)
        change_layout(controller, (StudioLayout)layout);
}

SCORIA_ACTION(set_comparing)
{
    change_layout(controller, g_variant_get_boolean(parameter)
                                  ? ((Controller *)controller)->compare_layout
                                  : STUDIO_LAYOUT_SINGLE);
}

SCORIA_ACTION(set_flat)
{
    change_layout(controller,
                  g_variant_get_boolean(parameter) ? STUDIO_LAYOUT_FLAT : STUDIO_LAYOUT_SINGLE);
}

SCORIA_ACTION(set_rival)
{
    const int rival = studio_choice_find(scoria_rivals(), g_variant_get_string(parameter, NULL));
    if (rival >= 0)
        scoria_comparison_set_rival(comparison_of(controller), (ScoriaRival)rival);
}

static void show_rival(Controller *self)
{
    if (!studio_layout_has_rival(scoria_comparison_get_layout(self->comparison)))
        change_layout(self, studio_layout_has_rival(self->compare_layout) ? self->compare_layout
                                                                          : STUDIO_LAYOUT_WIPE);
}

SCORIA_ACTION(pin)
{
    scoria_comparison_pin_document(comparison_of(controller));
}

static void on_rival_chosen(gpointer controller, const GSList *files, int purpose G_GNUC_UNUSED)
{
    const Controller *self = controller;
    g_autofree char *path = scoria_chosen_path(files->data);
    scoria_rival_file_open(self->comparison, self->host->document, self->host->jobs, path);
}

/* Takes whether a folder is to be chosen. */
SCORIA_ACTION(open_rival)
{
    Controller *self = controller;
    const ScoriaChoosing choosing = {.chosen = on_rival_chosen, .owner = self};
    if (g_variant_get_boolean(parameter))
        scoria_choose_folder(self->host->window, _("Open a Pack"), choosing);
    else
        scoria_choose_to_open(self->host->window, NULL, NULL, choosing);
}

static void follow_comparison(Controller *self, const ScoriaComparison *comparison)
{
    const StudioLayout layout = scoria_comparison_get_layout(comparison);
    const ScoriaRival rival = scoria_comparison_get_rival(comparison);
    scoria_host_set_state(self->host, "layout",
                          g_variant_new_string(studio_layouts()[layout].name));
    scoria_host_set_state(self->host, "rival", g_variant_new_string(scoria_rivals()[rival].name));
    scoria_host_set_state(self->host, "compare",
                          g_variant_new_boolean(layout >= STUDIO_LAYOUT_LANES));
    scoria_host_set_state(self->host, "flat", g_variant_new_boolean(layout == STUDIO_LAYOUT_FLAT));
}

static void controller_free(gpointer controller)
{
    g_free(((Controller *)controller)->preset_before_lanes);
    g_free(controller);
}

void scoria_add_compare_controller(const ScoriaHost *host, ScoriaComparison *comparison)
{
    static const GActionEntry entries[] = {
        {.name = "layout", .activate = set_layout, .parameter_type = "s", .state = "''"},
        {.name = "rival", .activate = set_rival, .parameter_type = "s", .state = "''"},
        {.name = "compare", .state = "false", .change_state = set_comparing},
        {.name = "flat", .state = "false", .change_state = set_flat},
        {.name = "pin", .activate = pin},
        {.name = "open-rival", .activate = open_rival, .parameter_type = "b"},
    };
    Controller *self = g_new(Controller, 1);
    *self =
        (Controller){.host = host, .comparison = comparison, .compare_layout = STUDIO_LAYOUT_WIPE};
    scoria_host_add_controller(host, self, controller_free, entries, G_N_ELEMENTS(entries));
    g_signal_connect_swapped(comparison, "pinned", G_CALLBACK(show_rival), self);
    g_signal_connect_swapped(comparison, "changed", G_CALLBACK(follow_comparison), self);
    follow_comparison(self, comparison);
}
