#include "model/recovery.h"

#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <sys/file.h>

enum {
    DELAY_MILLISECONDS = 1500
};

/* A scene file, and the open lock beside it. The system lets go of that when its program dies. */
typedef struct {
    char *path;
    int lock;
} Claim;

struct _ScoriaRecovery {
    GObject parent_instance;
    ScoriaDocument *document;
    Claim own, orphan;
    guint timeout;
    bool writing, stale, has_failed;
};

G_DEFINE_FINAL_TYPE(ScoriaRecovery, scoria_recovery, G_TYPE_OBJECT)

static guint failed_signal;

static char *path_of(const char *name)
{
    return g_build_filename(g_get_user_state_dir(), "scoria", "recovery", name, NULL);
}

static bool claim(Claim *claimed, const char *name)
{
    g_autofree char *path = path_of(name);
    g_autofree char *lock_path = g_strconcat(path, ".lock", NULL);
    const int lock = g_open(lock_path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) == 0)
        *claimed = (Claim){g_steal_pointer(&path), lock};
    else if (lock >= 0)
        g_close(lock, NULL);
    return claimed->path != NULL;
}

static void release(Claim *claimed, bool deletes)
{
    if (!claimed->path)
        return;
    g_autofree char *lock_path = g_strconcat(claimed->path, ".lock", NULL);
    if (deletes) {
        g_unlink(claimed->path);
        g_unlink(lock_path);
    }
    g_close(claimed->lock, NULL);
    g_clear_pointer(&claimed->path, g_free);
}

typedef struct {
    StudioScene *scene;
    StudioMaterial *material;
    char *path;
} Copy;

static void copy_free(gpointer data)
{
    Copy *copy = data;
    studio_scene_free(copy->scene);
    studio_material_free(copy->material);
    g_free(copy->path);
    g_free(copy);
}

static void write_copy(GTask *task, gpointer recovery G_GNUC_UNUSED, gpointer data,
                       GCancellable *cancellable G_GNUC_UNUSED)
{
    const Copy *copy = data;
    GError *error = NULL;
    if (studio_scene_save(copy->scene, copy->material, copy->path, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void follow_document(ScoriaRecovery *self);

static void report(ScoriaRecovery *self, const char *message)
{
    if (!self->has_failed)
        g_signal_emit(self, failed_signal, 0, message);
    self->has_failed = true;
}

static void on_written(GObject *recovery, GAsyncResult *result, gpointer application)
{
    ScoriaRecovery *self = SCORIA_RECOVERY(recovery);
    g_autoptr(GError) error = NULL;
    self->writing = false;
    if (!g_task_propagate_boolean(G_TASK(result), &error))
        report(self, error->message);
    if (!self->document)
        release(&self->own, true);
    else if (self->stale)
        follow_document(self);
    g_application_release(application);
}

static void start_writing(gpointer recovery)
{
    ScoriaRecovery *self = recovery;
    g_autofree char *folder = path_of(NULL);
    g_autofree char *id = g_uuid_string_random();
    g_autofree char *name = g_strconcat(id, STUDIO_SCENE_SUFFIX, NULL);
    self->timeout = 0;
    if (!self->own.path &&
        (g_mkdir_with_parents(folder, S_IRWXU) != 0 || !claim(&self->own, name))) {
        g_autofree char *message = g_strconcat(folder, ": ", g_strerror(errno), NULL);
        report(self, message);
        return;
    }
    const Copy copy = {scoria_document_snapshot_scene(self->document),
                       studio_material_copy(scoria_document_get_material(self->document)),
                       g_strdup(self->own.path)};
    g_autoptr(GTask) task = g_task_new(self, NULL, on_written, g_application_get_default());
    g_application_hold(g_application_get_default());
    self->writing = true;
    self->stale = false;
    g_task_set_task_data(task, g_memdup2(&copy, sizeof copy), copy_free);
    g_task_run_in_thread(task, write_copy);
}

static void follow_document(ScoriaRecovery *self)
{
    self->stale = true;
    if (self->writing)
        return;
    if (!scoria_document_is_modified(self->document) &&
        !scoria_document_scene_is_modified(self->document)) {
        g_clear_handle_id(&self->timeout, g_source_remove);
        release(&self->own, true);
    } else if (!self->timeout) {
        self->timeout = g_timeout_add_once(DELAY_MILLISECONDS, start_writing, self);
    }
}

const char *scoria_recovery_find_orphan(ScoriaRecovery *self)
{
    g_autofree char *path = path_of(NULL);
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name; !self->orphan.path && folder && (name = g_dir_read_name(folder));)
        if (g_str_has_suffix(name, STUDIO_SCENE_SUFFIX))
            claim(&self->orphan, name);
    return self->orphan.path;
}

void scoria_recovery_adopt_orphan(ScoriaRecovery *self)
{
    if (self->own.path) {
        release(&self->orphan, true);
        return;
    }
    self->own = self->orphan;
    self->orphan.path = NULL;
}

void scoria_recovery_delete_orphan(ScoriaRecovery *self)
{
    release(&self->orphan, true);
}

static void scoria_recovery_dispose(GObject *object)
{
    ScoriaRecovery *self = SCORIA_RECOVERY(object);
    g_clear_handle_id(&self->timeout, g_source_remove);
    g_clear_object(&self->document);
    release(&self->orphan, false);
    if (!self->writing)
        release(&self->own, true);
    G_OBJECT_CLASS(scoria_recovery_parent_class)->dispose(object);
}

static void scoria_recovery_class_init(ScoriaRecoveryClass *class)
{
    G_OBJECT_CLASS(class)->dispose = scoria_recovery_dispose;
    failed_signal = g_signal_new("failed", SCORIA_TYPE_RECOVERY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void scoria_recovery_init(ScoriaRecovery *self G_GNUC_UNUSED)
{
}

ScoriaRecovery *scoria_recovery_new(ScoriaDocument *document)
{
    ScoriaRecovery *self = g_object_new(SCORIA_TYPE_RECOVERY, NULL);
    self->document = g_object_ref(document);
    scoria_document_watch(document, G_CALLBACK(follow_document), self);
    return self;
}
