#include "widgets/dialogs.h"
#include "window/window-private.h"

#include <glib/gi18n.h>

static void show_preset(ScoriaWindow *self, const char *name)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.preset", "s", name);
}

/* The lanes have a preset of their own. An artist's own scene is never replaced. */
static void change_layout(ScoriaWindow *self, StudioLayout layout)
{
    const char *scene = scoria_document_get_scene_name(self->document);
    const bool in_preset =
        scoria_document_get_scene(self->document)->profile_effect == STUDIO_PROFILE_REFLOWS;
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

static ScoriaComparison *comparison_of(gpointer window)
{
    return SCORIA_WINDOW(window)->comparison;
}

SCORIA_ACTION(set_layout)
{
    const int layout = studio_choice_find(studio_layouts(), g_variant_get_string(parameter, NULL));
    if (layout >= 0)
        change_layout(window, (StudioLayout)layout);
}

SCORIA_ACTION(set_comparing)
{
    change_layout(window, g_variant_get_boolean(parameter) ? SCORIA_WINDOW(window)->compare_layout
                                                           : STUDIO_LAYOUT_SINGLE);
}

SCORIA_ACTION(set_flat)
{
    change_layout(window,
                  g_variant_get_boolean(parameter) ? STUDIO_LAYOUT_FLAT : STUDIO_LAYOUT_SINGLE);
}

SCORIA_ACTION(set_rival)
{
    const int rival = studio_choice_find(scoria_rivals(), g_variant_get_string(parameter, NULL));
    if (rival >= 0)
        scoria_comparison_set_rival(comparison_of(window), (ScoriaRival)rival);
}

static void show_rival(ScoriaWindow *self)
{
    if (!studio_layout_has_rival(scoria_comparison_get_layout(self->comparison)))
        change_layout(self, studio_layout_has_rival(self->compare_layout) ? self->compare_layout
                                                                          : STUDIO_LAYOUT_WIPE);
}

SCORIA_ACTION(pin)
{
    scoria_comparison_pin_document(comparison_of(window));
    show_rival(window);
}

typedef struct {
    char *path;
    StudioMaterial *material; /* The document's at first, which a strip is then put into. */
    StudioKit *kit;
} Rival;

static void rival_free(gpointer data)
{
    Rival *rival = data;
    g_free(rival->path);
    studio_material_free(rival->material);
    studio_kit_unref(rival->kit);
    g_free(rival);
}

/* A strip or a pack is seen with the document's tuning, and a strip on its blocks too. */
static bool read_rival(gpointer data, StudioProgress *progress G_GNUC_UNUSED, GError **error)
{
    Rival *rival = data;
    g_autoptr(StudioContents) contents = studio_contents_load(rival->path, error);
    if (!contents)
        return false;
    if (contents->material) {
        studio_material_free(rival->material);
        rival->material = g_steal_pointer(&contents->material);
        return true;
    }
    if (contents->scene)
        return studio_fail(error, STUDIO_ERROR_INVALID, _("This file holds no material"));

    StudioRecipe recipe = {.pack = contents->is_pack ? rival->path : NULL};
    if (contents->is_image)
        recipe.origins[studio_role_assume(rival->path)] =
            (StudioOrigin){STUDIO_ORIGIN_FILE, rival->path};
    g_autoptr(StudioKit) kit = studio_kit_load(&recipe, NULL);
    for (StudioRole role = 0; contents->is_pack && role < STUDIO_ROLE_COUNT; role++)
        studio_material_set_artwork(rival->material, role, NULL);
    studio_kit_apply_afresh(kit, rival->material);
    if (contents->is_pack) {
        studio_kit_unref(rival->kit);
        rival->kit = studio_kit_ref(kit);
    }
    return studio_kit_check(kit, error);
}

static void pin_rival(GtkWidget *window, gpointer data)
{
    const Rival *rival = data;
    g_autofree char *name = g_filename_display_basename(rival->path);
    g_autofree char *label = g_strdup_printf(_("Pinned: %s"), name);
    scoria_comparison_pin(comparison_of(window), rival->material, rival->kit, label);
    show_rival(SCORIA_WINDOW(window));
}

static void on_rival_chosen(GtkWindow *window, const GSList *files, int purpose G_GNUC_UNUSED)
{
    static const ScoriaJobKind kind = {N_("Opening…"), N_("Could Not Open"), read_rival, pin_rival,
                                       rival_free};
    const ScoriaWindow *self = SCORIA_WINDOW(window);
    Rival *rival = g_new(Rival, 1);
    *rival = (Rival){g_file_is_native(files->data) ? g_file_get_path(files->data)
                                                   : g_file_get_uri(files->data),
                     studio_material_copy(scoria_document_get_material(self->document)),
                     studio_kit_ref(scoria_document_get_kit(self->document))};
    scoria_job_bar_start(self->jobs, &kind, window, rival);
}

/* Takes whether a folder is to be chosen. */
SCORIA_ACTION(open_rival)
{
    if (g_variant_get_boolean(parameter))
        scoria_choose_folder(window, _("Open a Pack"), on_rival_chosen, 0);
    else
        scoria_choose_to_open(window, NULL, NULL, on_rival_chosen, 0);
}

static void set_state(ScoriaWindow *self, const char *action, GVariant *state)
{
    g_simple_action_set_state(scoria_window_find_action(self, action), state);
}

static void follow_comparison(ScoriaWindow *self, const ScoriaComparison *comparison)
{
    const StudioLayout layout = scoria_comparison_get_layout(comparison);
    const ScoriaRival rival = scoria_comparison_get_rival(comparison);
    set_state(self, "layout", g_variant_new_string(studio_layouts()[layout].name));
    set_state(self, "rival", g_variant_new_string(scoria_rivals()[rival].name));
    set_state(self, "compare", g_variant_new_boolean(layout >= STUDIO_LAYOUT_LANES));
    set_state(self, "flat", g_variant_new_boolean(layout == STUDIO_LAYOUT_FLAT));
}

void scoria_window_add_compare_actions(ScoriaWindow *self)
{
    static const GActionEntry entries[] = {
        {"layout", set_layout, "s", "''"},
        {"rival", set_rival, "s", "''"},
        {"compare", .state = "false", .change_state = set_comparing},
        {"flat", .state = "false", .change_state = set_flat},
        {"pin", pin},
        {"open-rival", open_rival, "b"},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
    self->compare_layout = STUDIO_LAYOUT_WIPE;
    scoria_comparison_watch(self->comparison, G_CALLBACK(follow_comparison), self);
}
