#include "panels/job-bar.h"

#include "config.h"
#include "widgets/dialogs.h"

#include <glib/gi18n.h>

enum {
    UPDATE_MILLISECONDS = 250 /* A job that is quicker than this is never shown. */
};

typedef struct {
    const ScoriaJobKind *kind;
    GtkWidget *owner;
    GApplication *application;
    gpointer data;
    StudioProgress progress;
    GError *error;
} Job;

struct _ScoriaJobBar {
    GtkBox parent_instance;
    GQueue jobs; /* The newest at the head. */
    guint timeout;

    /* From the template. */
    GtkLabel *activity;
    GtkProgressBar *progress;
};

G_DEFINE_FINAL_TYPE(ScoriaJobBar, scoria_job_bar, GTK_TYPE_BOX)

static Job *shown_job(const ScoriaJobBar *self)
{
    for (const GList *each = self->jobs.head; each; each = each->next)
        if (!((Job *)each->data)->progress.cancelled)
            return each->data;
    return NULL;
}

static gboolean update(gpointer bar)
{
    ScoriaJobBar *self = bar;
    const Job *job = shown_job(self);
    gtk_widget_set_visible(GTK_WIDGET(self), job != NULL);
    if (!job) {
        g_clear_handle_id(&self->timeout, g_source_remove);
        return G_SOURCE_REMOVE;
    }
    gtk_label_set_text(self->activity, _(job->kind->activity));
    if (job->progress.done > 0)
        gtk_progress_bar_set_fraction(self->progress, job->progress.done);
    else
        gtk_progress_bar_pulse(self->progress);
    return G_SOURCE_CONTINUE;
}

static void work_in_thread(GTask *task, gpointer bar G_GNUC_UNUSED, gpointer data,
                           GCancellable *cancellable G_GNUC_UNUSED)
{
    Job *job = data;
    g_task_return_boolean(task, job->kind->work(job->data, &job->progress, &job->error));
}

static void on_finished(GObject *bar, GAsyncResult *result, gpointer data)
{
    ScoriaJobBar *self = SCORIA_JOB_BAR(bar);
    Job *job = data;
    const bool worked = g_task_propagate_boolean(G_TASK(result), NULL);
    GtkRoot *window = gtk_widget_get_root(job->owner);
    const bool present = window && gtk_widget_get_visible(GTK_WIDGET(window));
    g_queue_remove(&self->jobs, job);
    if (!shown_job(self))
        update(self);

    if (worked && present && (job->kind->writes || !job->progress.cancelled))
        job->kind->finish(job->owner, job->data);
    else if (!worked && !job->progress.cancelled)
        scoria_show_error(present ? GTK_WINDOW(window) : NULL, _(job->kind->failure),
                          job->error->message);
    job->kind->free(job->data);
    g_clear_error(&job->error);
    g_object_unref(job->owner);
    g_application_release(job->application);
    g_free(job);
}

/* With no kind, cancels all those that do not write. */
static void cancel_readers(const ScoriaJobBar *self, const ScoriaJobKind *kind)
{
    for (const GList *each = self->jobs.head; each; each = each->next) {
        Job *job = each->data;
        if (!job->kind->writes && (!kind || job->kind == kind))
            job->progress.cancelled = true;
    }
}

void scoria_job_bar_start(ScoriaJobBar *self, const ScoriaJobKind *kind, gpointer owner,
                          gpointer data)
{
    cancel_readers(self, kind);
    Job *job = g_new0(Job, 1);
    job->kind = kind;
    job->owner = g_object_ref(owner);
    job->application = g_application_get_default();
    job->data = data;
    g_application_hold(job->application);
    g_queue_push_head(&self->jobs, job);
    if (!self->timeout)
        self->timeout = g_timeout_add(UPDATE_MILLISECONDS, update, self);

    g_autoptr(GTask) task = g_task_new(self, NULL, on_finished, job);
    g_task_set_task_data(task, job, NULL);
    g_task_run_in_thread(task, work_in_thread);
}

void scoria_job_bar_cancel(ScoriaJobBar *self)
{
    Job *job = shown_job(self);
    if (job)
        job->progress.cancelled = true;
    update(self);
}

bool scoria_job_bar_is_busy(const ScoriaJobBar *self)
{
    return self->jobs.length > 0;
}

static void scoria_job_bar_unroot(GtkWidget *widget)
{
    cancel_readers(SCORIA_JOB_BAR(widget), NULL);
    g_clear_handle_id(&SCORIA_JOB_BAR(widget)->timeout, g_source_remove);
    GTK_WIDGET_CLASS(scoria_job_bar_parent_class)->unroot(widget);
}

static void scoria_job_bar_class_init(ScoriaJobBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->unroot = scoria_job_bar_unroot;
    gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PREFIX "/ui/job-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, ScoriaJobBar, activity);
    gtk_widget_class_bind_template_child(widget_class, ScoriaJobBar, progress);
}

static void scoria_job_bar_init(ScoriaJobBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
