#include "window/shortcuts.h"

#include "editor/tools.h"
#include "widgets/widgets.h"

#include <glib/gi18n.h>

typedef enum {
    GROUP_FILES,
    GROUP_JUDGING,
    GROUP_WINDOW,
    GROUP_CAMERA,
    GROUP_TOOLS,
    GROUP_EDITING,
    GROUP_COUNT
} Group;

static const char *const group_titles[GROUP_COUNT] = {
    N_("Files"),  N_("Compare and Record"),
    N_("Window"), N_("Camera, with the View Focused"),
    N_("Tools"),  N_("Editing"),
};

typedef struct {
    Group group;
    const char *title;
    const char *keys;   /* Separated by spaces. */
    const char *action; /* A detailed name; or NULL for keys that the view handles itself. */
} Shortcut;

static const Shortcut fixed_shortcuts[] = {
    {GROUP_FILES, N_("Open"), "<Control>o", "win.open"},
    {GROUP_FILES, N_("Open a pack folder"), "<Control><Shift>o", "win.open-folder"},
    {GROUP_FILES, N_("New scene"), "<Control>n", "win.new"},
    {GROUP_FILES, N_("Save"), "<Control>s", "win.save"},
    {GROUP_FILES, N_("Save the scene as"), "<Control><Shift>s", "win.save-scene"},
    {GROUP_FILES, N_("Export"), "<Control>e", "win.export"},
    {GROUP_JUDGING, N_("Compare"), "<Control>b", "win.compare"},
    {GROUP_JUDGING, N_("Pin the material"), "<Control>p", "win.pin"},
    {GROUP_JUDGING, N_("Move the wipe"), "comma period", NULL},
    {GROUP_JUDGING, N_("In Game"), "<Control>g", "win.in-game"},
    {GROUP_JUDGING, N_("Flat Tile"), "<Control>t", "win.flat"},
    {GROUP_JUDGING, N_("Show lamps"), "<Control>l", "win.show-lamps"},
    {GROUP_JUDGING, N_("Light meter"), "<Control>m", "win.meter"},
    {GROUP_JUDGING, N_("Record"), "<Control>r", "win.record"},
    {GROUP_JUDGING, N_("Copy a still"), "<Control><Shift>c", "win.copy-still"},
    {GROUP_WINDOW, N_("Play or pause"), "<Control>space", "win.play"},
    {GROUP_WINDOW, N_("Next cave"), "<Control>j", "win.next-cave"},
    {GROUP_WINDOW, N_("Sidebar"), "F9", "win.sidebar"},
    {GROUP_WINDOW, N_("Keyboard Shortcuts"), "<Control>question", "win.shortcuts"},
    {GROUP_WINDOW, N_("Close"), "<Control>w <Control>q", "window.close"},
    {GROUP_CAMERA, N_("Orbit"), "Left Right Up Down", NULL},
    {GROUP_CAMERA, N_("Pan"), "<Shift>Left <Shift>Right", NULL},
    {GROUP_CAMERA, N_("Zoom"), "plus minus", NULL},
    {GROUP_CAMERA, N_("Fly"), "w a s d", NULL},
    {GROUP_CAMERA, N_("Sink or rise"), "q e", NULL},
    {GROUP_CAMERA, N_("Reset the camera"), "<Control>0", "win.reset-camera"},
    {GROUP_EDITING, N_("Use the tool in the middle; hold to drag"), "Return", NULL},
    {GROUP_EDITING, N_("Undo"), "<Control>z", "win.undo"},
    {GROUP_EDITING, N_("Redo"), "<Control><Shift>z <Control>y", "win.redo"},
    {GROUP_EDITING, N_("Smaller"), "bracketleft", "win.grow-brush(-1)"},
    {GROUP_EDITING, N_("Larger"), "bracketright", "win.grow-brush(1)"},
    {GROUP_EDITING, N_("Lift the selection"), "Page_Up", "win.lift-selection(1)"},
    {GROUP_EDITING, N_("Lower the selection"), "Page_Down", "win.lift-selection(-1)"},
    {GROUP_EDITING, N_("Clear the selection"), "Delete", "win.delete-selection"},
    {GROUP_EDITING, N_("Drop the stroke, selection or tool"), "Escape", "win.escape"},
    {GROUP_EDITING, N_("Run the simulation"), "r", "win.simulate"},
    {GROUP_EDITING, N_("One tick"), "<Shift>r", "win.step"},
};

typedef void Visitor(const Shortcut *shortcut, gpointer data);

static void visit_choice(Shortcut shortcut, const char *name, Visitor *visit, gpointer data)
{
    g_autofree char *action = g_strconcat(shortcut.action, "::", name, NULL);
    shortcut.action = action;
    visit(&shortcut, data);
}

static void visit_numbered(const StudioChoice *choices, Shortcut model, Visitor *visit,
                           gpointer data)
{
    for (int i = 0; choices[i].name; i++) {
        g_autofree char *key = g_strdup_printf("%s%d", model.keys, i + 1);
        visit_choice((Shortcut){model.group, choices[i].label, key, model.action}, choices[i].name,
                     visit, data);
    }
}

static void visit_all(Visitor *visit, gpointer data)
{
    visit_numbered(studio_presets(), (Shortcut){GROUP_WINDOW, NULL, "<Control>", "win.preset"},
                   visit, data);
    for (size_t i = 0; i < G_N_ELEMENTS(fixed_shortcuts); i++)
        visit(&fixed_shortcuts[i], data);
    for (const ScoriaTool *const *each = scoria_tools(); *each; each++) {
        const ScoriaTool *tool = *each;
        visit_choice((Shortcut){GROUP_TOOLS, tool->label, tool->key, "win.tool"}, tool->name, visit,
                     data);
    }
    visit_numbered(scoria_brushes(), (Shortcut){GROUP_TOOLS, NULL, "", "win.brush"}, visit, data);
}

static bool works_everywhere(const Shortcut *shortcut)
{
    return g_str_has_prefix(shortcut->keys, "<Control>") || g_str_has_prefix(shortcut->keys, "F");
}

static void add_accelerator(const Shortcut *shortcut, gpointer application)
{
    g_auto(GStrv) keys = g_strsplit(shortcut->keys, " ", -1);
    if (works_everywhere(shortcut))
        gtk_application_set_accels_for_action(application, shortcut->action,
                                              (const char *const *)keys);
}

void scoria_shortcuts_add_accelerators(GtkApplication *application)
{
    visit_all(add_accelerator, application);
}

static void add_plain_key(const Shortcut *shortcut, gpointer controller)
{
    g_autofree char *action = NULL;
    g_autoptr(GVariant) argument = NULL;
    if (!shortcut->action || works_everywhere(shortcut) ||
        !g_action_parse_detailed_name(shortcut->action, &action, &argument, NULL))
        return;
    GtkShortcut *key = gtk_shortcut_new(gtk_shortcut_trigger_parse_string(shortcut->keys),
                                        gtk_named_action_new(action));
    gtk_shortcut_set_arguments(key, argument);
    gtk_shortcut_controller_add_shortcut(controller, key);
}

GtkEventController *scoria_shortcuts_controller_new(void)
{
    GtkEventController *controller = gtk_shortcut_controller_new();
    visit_all(add_plain_key, controller);
    return controller;
}

static void add_row(const Shortcut *shortcut, gpointer groups)
{
    AdwActionRow *row = scoria_row_new(_(shortcut->title), NULL);
    adw_action_row_add_suffix(row, g_object_new(GTK_TYPE_SHORTCUT_LABEL, "accelerator",
                                                shortcut->keys, "valign", GTK_ALIGN_CENTER, NULL));
    adw_preferences_group_add(((AdwPreferencesGroup **)groups)[shortcut->group], GTK_WIDGET(row));
}

/* GTK's own shortcuts window shuffles its pages in 4.8, and is on its way out. */
GtkWindow *scoria_shortcuts_window_new(GtkWindow *parent)
{
    AdwPreferencesPage *page = ADW_PREFERENCES_PAGE(adw_preferences_page_new());
    AdwPreferencesGroup *groups[GROUP_COUNT];
    for (Group group = 0; group < GROUP_COUNT; group++) {
        groups[group] =
            g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", _(group_titles[group]), NULL);
        adw_preferences_page_add(page, groups[group]);
    }
    visit_all(add_row, groups);
    AdwPreferencesWindow *window = g_object_new(
        ADW_TYPE_PREFERENCES_WINDOW, "title", _("Keyboard Shortcuts"), "transient-for", parent,
        "destroy-with-parent", TRUE, "default-width", 560, "default-height", 620, NULL);
    adw_preferences_window_add(window, page);
    return GTK_WINDOW(window);
}
