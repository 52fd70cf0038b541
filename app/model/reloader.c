#include "model/reloader.h"

#include "model/folder-monitor.h"

#include <gio/gio.h>

enum {
    POLL_MILLISECONDS = 30,
    POLLS_PER_FOLDER_POLL = 8,
};

struct _ScoriaReloader {
    GObject parent_instance;
    ScoriaDocument *document;
    StudioKit *surveyed;    /* The kit whose folders the lookout is for. */
    ScoriaLookout *lookout; /* Without one, polling never stops. */
    bool stirred;
    guint timeout;
    bool polling;
    guint polls;
    guint64 changes; /* What the last poll saw. */
};

G_DEFINE_FINAL_TYPE(ScoriaReloader, scoria_reloader, G_TYPE_OBJECT)

static guint reloaded_signal;

/* One look at the disk, which can be slow, so it is taken on another thread. */
typedef struct {
    GWeakRef reloader;
    StudioKit *kit, *reloaded;
    const char *game;
    bool with_folders;
    guint64 changes;
    bool surveys;
    GStrv folders;
} Poll;

static void poll_free(gpointer data)
{
    Poll *poll = data;
    g_weak_ref_clear(&poll->reloader);
    studio_kit_unref(poll->kit);
    studio_kit_unref(poll->reloaded);
    g_strfreev(poll->folders);
    g_free(poll);
}

/* A change counts once two polls in a row have seen the same, so a save is read when it is over. */
static void poll_in_thread(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                           GCancellable *cancellable G_GNUC_UNUSED)
{
    Poll *poll = data;
    const StudioWatch *watch = poll->kit->watch;
    const guint64 earlier = poll->changes;
    const bool stirred = poll->with_folders || earlier || studio_watch_poll(watch, false);
    poll->changes = stirred ? studio_watch_poll(watch, true) : 0;
    if (poll->surveys)
        poll->folders = studio_watch_list_folders(watch);

    StudioRecipe recipe = poll->kit->recipe;
    const bool other_game = recipe.pack && g_strcmp0(recipe.game, poll->game) != 0;
    recipe.game = poll->game;
    if (other_game || (poll->changes && poll->changes == earlier))
        poll->reloaded = studio_kit_load(&recipe, poll->kit);
    g_task_return_boolean(task, TRUE);
}

static void schedule(ScoriaReloader *self);

static void stir(ScoriaReloader *self)
{
    self->stirred = true;
    schedule(self);
}

/* One more poll follows, for what happened before the lookout was there. */
static void post_lookout(ScoriaReloader *self, const Poll *poll)
{
    studio_kit_unref(self->surveyed);
    self->surveyed = studio_kit_ref(poll->kit);
    g_clear_object(&self->lookout);
    self->lookout = poll->folders ? scoria_lookout_new((const char *const *)poll->folders) : NULL;
    if (self->lookout)
        g_signal_connect_object(self->lookout, "stirred", G_CALLBACK(stir), self,
                                G_CONNECT_SWAPPED);
    self->stirred = true;
}

static void on_polled(GObject *source G_GNUC_UNUSED, GAsyncResult *result,
                      gpointer data G_GNUC_UNUSED)
{
    Poll *poll = g_task_get_task_data(G_TASK(result));
    g_autoptr(ScoriaReloader) self = g_weak_ref_get(&poll->reloader);
    if (!self)
        return;
    self->polling = false;
    self->changes = poll->reloaded ? 0 : poll->changes;
    if (poll->surveys)
        post_lookout(self, poll);
    if (poll->reloaded && poll->kit == scoria_document_get_kit(self->document)) {
        scoria_document_reload(self->document, poll->reloaded);
        g_signal_emit(self, reloaded_signal, 0, poll->kit);
    }
    schedule(self);
}

static void start_poll(gpointer reloader)
{
    ScoriaReloader *self = reloader;
    Poll *poll = g_new0(Poll, 1);
    g_weak_ref_init(&poll->reloader, self);
    poll->kit = studio_kit_ref(scoria_document_get_kit(self->document));
    poll->game = studio_material_get_chosen_game(scoria_document_get_material(self->document));
    poll->surveys = poll->kit != self->surveyed;
    poll->with_folders = self->stirred || self->polls++ % POLLS_PER_FOLDER_POLL == 0;
    poll->changes = self->changes;
    self->stirred = false;
    self->timeout = 0;
    self->polling = true;
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_polled, NULL);
    g_task_set_task_data(task, poll, poll_free);
    g_task_run_in_thread(task, poll_in_thread);
}

static void schedule(ScoriaReloader *self)
{
    const bool wanted = self->stirred || self->changes || !self->lookout;
    if (wanted && !self->timeout && !self->polling &&
        !scoria_clock_is_suspended(scoria_document_get_clock(self->document)) &&
        !studio_watch_is_empty(scoria_document_get_kit(self->document)->watch))
        self->timeout = g_timeout_add_once(POLL_MILLISECONDS, start_poll, self);
}

static void scoria_reloader_finalize(GObject *object)
{
    ScoriaReloader *self = SCORIA_RELOADER(object);
    g_clear_handle_id(&self->timeout, g_source_remove);
    studio_kit_unref(self->surveyed);
    g_clear_object(&self->lookout);
    g_object_unref(self->document);
    G_OBJECT_CLASS(scoria_reloader_parent_class)->finalize(object);
}

static void scoria_reloader_class_init(ScoriaReloaderClass *class)
{
    G_OBJECT_CLASS(class)->finalize = scoria_reloader_finalize;
    reloaded_signal = g_signal_new("reloaded", SCORIA_TYPE_RELOADER, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void scoria_reloader_init(ScoriaReloader *self G_GNUC_UNUSED)
{
}

ScoriaReloader *scoria_reloader_new(ScoriaDocument *document)
{
    ScoriaReloader *self = g_object_new(SCORIA_TYPE_RELOADER, NULL);
    self->document = g_object_ref(document);
    scoria_document_watch(document, G_CALLBACK(stir), self);
    g_signal_connect_object(scoria_document_get_clock(document), "notify::suspended",
                            G_CALLBACK(stir), self, G_CONNECT_SWAPPED);
    return self;
}
