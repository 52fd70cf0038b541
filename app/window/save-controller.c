/* Writing the document's files, and where anything may be written. */
#include "sandbox.h"
#include "widgets/dialogs.h"
#include "window/window-private.h"

#include <glib/gi18n.h>

typedef enum {
    SAVE_MATERIAL,
    SAVE_SCENE,
    SAVE_SCHEMATIC,
    SAVE_CONTENTS, /* Of some other file, ready made. */
} SaveKind;

enum {
    THEN_CLOSE = 1 << 8 /* Added to a kind, to make a purpose. */
};

static const struct {
    const char *title;
    const char *suffix;
} kinds[] = {
    [SAVE_MATERIAL] = {N_("Export Material"), STUDIO_MATERIAL_SUFFIX},
    [SAVE_SCENE] = {N_("Save Scene"), STUDIO_SCENE_SUFFIX},
    [SAVE_SCHEMATIC] = {N_("Export Schematic"), STUDIO_SCHEMATIC_SUFFIX},
};

/* A snapshot, which later edits cannot touch. */
typedef struct {
    SaveKind kind;
    char *path;
    StudioScene *scene; /* NULL when only the material is saved. */
    StudioMaterial *material;
    guint revision;
    bool closes;
    GBytes *contents;
} Saving;

static void saving_free(gpointer data)
{
    Saving *saving = data;
    g_free(saving->path);
    studio_scene_free(saving->scene);
    studio_material_free(saving->material);
    g_bytes_unref(saving->contents);
    g_free(saving);
}

static bool saves_scene(SaveKind kind)
{
    return kind == SAVE_SCENE || kind == SAVE_SCHEMATIC;
}

static bool write_file(gpointer data, StudioProgress *progress G_GNUC_UNUSED, GError **error)
{
    const Saving *saving = data;
    if (saving->contents)
        return studio_file_write(saving->path, saving->contents, error);
    return saving->scene ? studio_scene_save(saving->scene, saving->material, saving->path, error)
                         : studio_material_save(saving->material, saving->path, error);
}

void scoria_window_report_saved(ScoriaWindow *self, const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *message = g_strdup_printf(_("Saved %s"), name);
    scoria_window_notify(self, message);
}

static void on_written(GtkWidget *window, gpointer data)
{
    ScoriaWindow *self = SCORIA_WINDOW(window);
    const Saving *saving = data;
    scoria_window_report_saved(self, saving->path);
    if (saving->kind == SAVE_CONTENTS)
        return;
    g_autoptr(GFile) file = g_file_new_for_path(saving->path);
    scoria_window_remember(self, file);
    if (saving->kind != SAVE_SCHEMATIC)
        scoria_document_mark_stored(self->document, saving->material);
    if (saving->scene && saving->kind != SAVE_SCHEMATIC)
        scoria_document_mark_saved(self->document, saving->revision, saving->path);
    if (saving->closes)
        gtk_window_close(GTK_WINDOW(self));
}

static void start(ScoriaWindow *self, Saving saving)
{
    static const ScoriaJobKind kind = {N_("Saving…"), N_("Could Not Save"), write_file,
                                       on_written,    saving_free,          .writes = true};
    scoria_job_bar_start(self->jobs, &kind, self, g_memdup2(&saving, sizeof saving));
}

void scoria_window_write(ScoriaWindow *self, char *path, GBytes *contents)
{
    Saving saving = {SAVE_CONTENTS, .contents = contents};
    saving.path = path;
    start(self, saving);
}

char *scoria_window_suggest_name(const ScoriaWindow *self, const char *suffix)
{
    g_autofree char *title = studio_kit_title(scoria_document_get_kit(self->document),
                                              scoria_document_get_material(self->document));
    g_autofree char *stem = studio_file_make_stem(title);
    return g_strconcat(stem, suffix, NULL);
}

static char *refuse(ScoriaWindow *self, const char *path, const char *reason)
{
    g_autofree char *name = path ? g_filename_display_name(path) : NULL;
    g_autofree char *message = name ? g_strconcat(name, ": ", reason, NULL) : g_strdup(reason);
    scoria_show_error(GTK_WINDOW(self), _("Could Not Save"), message);
    return NULL;
}

char *scoria_window_accept_path(ScoriaWindow *self, GFile *file, const char *suffix)
{
    const char *typed = g_file_peek_path(file);
    if (!typed)
        return refuse(self, NULL, _("Only local files can be written"));
    if (studio_kit_holds(scoria_document_get_kit(self->document), typed))
        return refuse(self, typed, _("This is your artwork, and Scoria never writes over that"));
    if (!suffix || studio_file_has_suffix(typed, strrchr(suffix, '.')))
        return g_strdup(typed);
    /* The portal would keep a file of any other name hidden. */
    g_autofree char *advice = g_strdup_printf(
        _("End the name in %s: the sandbox lets Scoria write only the very name that you choose"),
        suffix);
    if (scoria_sandbox_lends_alone(typed))
        return refuse(self, NULL, advice);
    g_autofree char *path = g_strconcat(typed, suffix, NULL);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return refuse(self, path, _("The file exists; choose it to replace it"));
    return g_steal_pointer(&path);
}

char *scoria_window_accept_parent(ScoriaWindow *self, GFile *parent, const char *suffix)
{
    if (!g_file_peek_path(parent))
        return refuse(self, NULL, _("Only local files can be written"));
    g_autofree char *name = scoria_window_suggest_name(self, suffix);
    char *path = g_build_filename(g_file_peek_path(parent), name, NULL);
    for (int number = 2; g_file_test(path, G_FILE_TEST_EXISTS); number++) {
        g_free(path);
        path = g_strdup_printf("%s/%s-%d", g_file_peek_path(parent), name, number);
    }
    return path;
}

static void save_to(GtkWindow *window, const GSList *files, int purpose)
{
    const SaveKind kind = purpose & ~THEN_CLOSE;
    ScoriaWindow *self = SCORIA_WINDOW(window);
    char *path = scoria_window_accept_path(self, files->data, kinds[kind].suffix);
    if (path)
        start(self,
              (Saving){kind, path,
                       saves_scene(kind) ? scoria_document_snapshot_scene(self->document) : NULL,
                       studio_material_copy(scoria_document_get_material(self->document)),
                       scoria_document_get_revision(self->document), purpose & THEN_CLOSE});
}

static void save(ScoriaWindow *self, int purpose)
{
    const SaveKind kind = purpose & ~THEN_CLOSE;
    g_autofree char *scene = studio_file_make_stem(scoria_document_get_scene_name(self->document));
    g_autofree char *name = saves_scene(kind)
                                ? g_strconcat(scene, kinds[kind].suffix, NULL)
                                : scoria_window_suggest_name(self, kinds[kind].suffix);
    scoria_choose_to_save(GTK_WINDOW(self), _(kinds[kind].title), name, save_to, purpose);
}

/* To the scene's own file, if it has one. */
static void save_again(ScoriaWindow *self, int purpose)
{
    const char *path = scoria_document_get_scene_path(self->document);
    g_autoptr(GFile) file =
        path && studio_file_has_suffix(path, ".json") && !scoria_sandbox_hides(path)
            ? g_file_new_for_path(path)
            : NULL;
    if (file)
        save_to(GTK_WINDOW(self), &(GSList){.data = file}, purpose);
    else
        save(self, purpose);
}

void scoria_window_save_and_close(ScoriaWindow *self)
{
    if (scoria_document_scene_is_modified(self->document))
        save_again(self, SAVE_SCENE | THEN_CLOSE);
    else
        save(self, SAVE_MATERIAL | THEN_CLOSE);
}

/* In a preset that is as it came, the material is all that is the artist's. */
SCORIA_ACTION(save_document)
{
    const ScoriaDocument *document = SCORIA_WINDOW(window)->document;
    if (scoria_document_get_scene(document)->profile_effect == STUDIO_PROFILE_REFLOWS &&
        !scoria_document_get_scene_path(document))
        save(window, SAVE_MATERIAL);
    else
        save_again(window, SAVE_SCENE);
}

SCORIA_ACTION(export_material)
{
    save(window, SAVE_MATERIAL);
}

SCORIA_ACTION(save_scene)
{
    save(window, SAVE_SCENE);
}

SCORIA_ACTION(export_schematic)
{
    save(window, SAVE_SCHEMATIC);
}

static void save_report_to(GtkWindow *window, const GSList *files, int purpose G_GNUC_UNUSED)
{
    ScoriaWindow *self = SCORIA_WINDOW(window);
    g_autoptr(GBytes) report = scoria_review_page_make_report(self->review_page);
    char *path = report ? scoria_window_accept_path(self, files->data, ".html") : NULL;
    if (path)
        scoria_window_write(self, path, g_steal_pointer(&report));
}

SCORIA_ACTION(save_report)
{
    g_autofree char *name = scoria_window_suggest_name(window, "-review.html");
    scoria_choose_to_save(window, _("Save Report"), name, save_report_to, 0);
}

void scoria_window_add_save_actions(ScoriaWindow *self)
{
    static const GActionEntry entries[] = {
        {"save-material", export_material}, {"save", save_document},
        {"save-scene", save_scene},         {"export-schematic", export_schematic},
        {"save-report", save_report},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}
