/* The actions on tools and the simulation, and carrying out what the editor asks for. */
#include "window/window-private.h"

#include <glib/gi18n.h>

enum {
    LARGEST_QUICK_EDIT = 100000 /* Cells. Anything larger is done in the background. */
};

/* A change to a snapshot of the scene: an edit, or with `settles` a run to rest. */
typedef struct {
    StudioScene *scene;
    guint revision;
    StudioEdit edit;
    bool flows, settles;
    StudioRun run;
} Work;

static void work_free(gpointer data)
{
    studio_scene_free(((Work *)data)->scene);
    g_free(data);
}

static Work *work_new(const ScoriaWindow *self)
{
    Work *work = g_new0(Work, 1);
    work->scene = studio_scene_copy(scoria_document_get_bare_scene(self->document));
    work->revision = scoria_document_get_revision(self->document);
    return work;
}

static bool do_work(gpointer data, StudioProgress *progress, GError **error)
{
    Work *work = data;
    StudioBox touched;
    if (work->settles) {
        g_autoptr(StudioSimulation) simulation = studio_simulation_new();
        work->run = studio_simulation_run(simulation, work->scene, STUDIO_SETTLE_TICKS, progress);
        return true;
    }
    if (!studio_edit_apply(work->scene, &work->edit, &touched, progress, error))
        return false;
    if (work->flows)
        studio_liquid_run_near(work->scene->world, &work->scene->palette, touched,
                               STUDIO_LIQUID_SETTLE_TICKS);
    return true;
}

static void finish_work(GtkWidget *window, gpointer data)
{
    ScoriaWindow *self = SCORIA_WINDOW(window);
    const Work *work = data;
    if (work->revision != scoria_document_get_revision(self->document)) {
        scoria_window_notify(self, _("The scene changed in the meantime, so that was not applied"));
        return;
    }
    if (!studio_world_equal(work->scene->world,
                            scoria_document_get_bare_scene(self->document)->world))
        scoria_document_edit_scene(self->document, work->scene, NULL);
    if (work->settles && !work->run.at_rest) {
        g_autofree char *moving = studio_run_describe(&work->run, work->scene);
        scoria_window_notify(self, moving);
    } else if (!work->settles && work->edit.kind >= STUDIO_EDIT_MOVE) {
        scoria_editor_select(self->editor, studio_edit_extent(&work->edit));
    } else if (!work->settles &&
               (work->edit.kind == STUDIO_EDIT_POUR || work->edit.kind == STUDIO_EDIT_IGNITE ||
                work->edit.kind == STUDIO_EDIT_CARVE)) {
        scoria_player_suggest(self->player);
    }
}

static bool provide_blocks(const ScoriaWindow *self, Work *work, GError **error)
{
    StudioPalette *palette = &work->scene->palette;
    const ScoriaTool *tool = scoria_tool(scoria_editor_get_grip(self->editor).tool);
    if (!tool->has_block && !tool->usual_block)
        return true;
    work->edit.block =
        studio_catalog_provide(palette, scoria_editor_get_block(self->editor)->name, error);
    if (!work->edit.block || work->edit.kind != STUDIO_EDIT_PORTAL)
        return work->edit.block != 0;
    const bool is_end = palette->blocks[work->edit.block].shape == STUDIO_SHAPE_END_SHEET;
    work->edit.frame = studio_catalog_provide(
        palette, is_end ? "mcl_portals:end_portal_frame" : "default:obsidian", error);
    return work->edit.frame != 0;
}

/* Work in the background is of no use if the scene moves on meanwhile. */
static void hold_still(const ScoriaWindow *self)
{
    if (scoria_player_is_running(self->player))
        g_object_set(self->player, "running", FALSE, NULL);
}

/* A basin's size is not known until it has been filled. */
static void on_edit(ScoriaWindow *self, const StudioEdit *edit)
{
    static const ScoriaJobKind kind = {N_("Editing…"), N_("Could Not Edit"), do_work, finish_work,
                                       work_free};
    const StudioBox whole = scoria_document_get_scene(self->document)->world->bounds;
    const bool huge =
        studio_box_volume(edit->kind == STUDIO_EDIT_BASIN ? whole : studio_edit_extent(edit)) >
        LARGEST_QUICK_EDIT;
    if (huge)
        hold_still(self);
    Work *work = work_new(self);
    g_autoptr(GError) error = NULL;
    work->edit = *edit;
    work->flows = !scoria_player_is_running(self->player);
    const bool ready = provide_blocks(self, work, &error);
    if (ready && huge) {
        scoria_job_bar_start(self->jobs, &kind, self, work);
        return;
    }
    if (ready && do_work(work, NULL, &error))
        finish_work(GTK_WIDGET(self), work);
    else
        scoria_window_notify(self, error->message);
    work_free(work);
}

SCORIA_ACTION(settle)
{
    static const ScoriaJobKind kind = {N_("Settling…"), N_("Could Not Settle"), do_work,
                                       finish_work, work_free};
    ScoriaWindow *self = window;
    hold_still(self);
    Work *work = work_new(self);
    work->settles = true;
    scoria_job_bar_start(self->jobs, &kind, self, work);
}

SCORIA_ACTION(step)
{
    scoria_player_step(SCORIA_WINDOW(window)->player);
}

static ScoriaEditor *editor_of(gpointer window)
{
    return SCORIA_WINDOW(window)->editor;
}

SCORIA_ACTION(choose_tool)
{
    ScoriaGrip grip = scoria_editor_get_grip(editor_of(window));
    for (ScoriaToolId id = 0; id < SCORIA_TOOL_COUNT; id++)
        if (g_str_equal(scoria_tool(id)->name, g_variant_get_string(parameter, NULL)))
            grip.tool = id;
    scoria_editor_set_grip(editor_of(window), grip);
}

SCORIA_ACTION(choose_brush)
{
    ScoriaGrip grip = scoria_editor_get_grip(editor_of(window));
    grip.brush = (StudioBrush)MAX(
        studio_choice_find(scoria_brushes(), g_variant_get_string(parameter, NULL)), 0);
    scoria_editor_set_grip(editor_of(window), grip);
}

SCORIA_ACTION(grow_brush)
{
    ScoriaGrip grip = scoria_editor_get_grip(editor_of(window));
    grip.size += g_variant_get_int32(parameter);
    scoria_editor_set_grip(editor_of(window), grip);
}

/* A block that the tool cannot use calls for the tool that can. */
SCORIA_ACTION(choose_block)
{
    const char *name = g_variant_get_string(parameter, NULL);
    scoria_editor_set_block(editor_of(window), name);
    if (!g_str_equal(scoria_editor_get_block(editor_of(window))->name, name))
        gtk_widget_activate_action(window, "win.tool", "s", "place");
}

SCORIA_ACTION(escape)
{
    scoria_editor_escape(editor_of(window));
}

SCORIA_ACTION(delete_selection)
{
    scoria_editor_use_selection(editor_of(window), STUDIO_EDIT_ERASE, (StudioPos){0});
}

SCORIA_ACTION(lift_selection)
{
    scoria_editor_use_selection(editor_of(window), STUDIO_EDIT_MOVE,
                                studio_pos(0, g_variant_get_int32(parameter), 0));
}

static void follow_editor(ScoriaWindow *self, const ScoriaEditor *editor)
{
    const ScoriaGrip grip = scoria_editor_get_grip(editor);
    const char *const states[][2] = {{"tool", scoria_tool(grip.tool)->name},
                                     {"brush", scoria_brushes()[grip.brush].name},
                                     {"block", scoria_editor_get_block(editor)->name}};
    for (size_t i = 0; i < G_N_ELEMENTS(states); i++)
        g_simple_action_set_state(scoria_window_find_action(self, states[i][0]),
                                  g_variant_new_string(states[i][1]));
}

void scoria_window_add_tool_actions(ScoriaWindow *self)
{
    static const GActionEntry entries[] = {
        {"tool", choose_tool, "s", "''"},
        {"brush", choose_brush, "s", "''"},
        {"block", choose_block, "s", "''"},
        {"grow-brush", grow_brush, "i"},
        {"escape", escape},
        {"delete-selection", delete_selection},
        {"lift-selection", lift_selection, "i"},
        {"step", step},
        {"settle", settle},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
    scoria_window_add_property_action(self, "simulate", self->player, "running");
    scoria_window_add_property_action(self, "speed", self->player, "speed");
    scoria_editor_watch(self->editor, G_CALLBACK(follow_editor), self);
    g_signal_connect_object(self->editor, "edit", G_CALLBACK(on_edit), self, G_CONNECT_SWAPPED);
}
