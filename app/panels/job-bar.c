#include "panels/job-bar.h"

#include <glib/gi18n.h>

enum {
    UPDATE_MILLISECONDS = 250, /* A job that is quicker than this is never shown. */
    MOST_LINES = 4,
    SPACING = 10,
};

typedef struct {
    GtkLabel *activity;
    GtkProgressBar *progress;
    GtkActionable *cancel;
} Line;

struct _ScoriaJobBar {
    GtkBox parent_instance;
    ScoriaJobs *jobs;
    guint timeout;
    Line lines[MOST_LINES]; /* From the bottom up, so that a long job's line stays where it is. */
};

G_DEFINE_FINAL_TYPE(ScoriaJobBar, scoria_job_bar, GTK_TYPE_BOX)

static void show_job(const Line *line, const ScoriaJobStatus *job)
{
    gtk_label_set_text(line->activity, _(job->activity));
    gtk_actionable_set_action_target(line->cancel, "u", job->id);
    if (job->done > 0)
        gtk_progress_bar_set_fraction(line->progress, job->done);
    else
        gtk_progress_bar_pulse(line->progress);
}

static gboolean update(gpointer bar)
{
    ScoriaJobBar *self = bar;
    g_autoptr(GArray) jobs = scoria_jobs_list(self->jobs);
    const gint64 latest = g_get_monotonic_time() - (gint64)UPDATE_MILLISECONDS * 1000;
    for (guint i = 0; i < MOST_LINES; i++) {
        const ScoriaJobStatus *job =
            i < jobs->len ? &g_array_index(jobs, ScoriaJobStatus, i) : NULL;
        const bool shown = job && job->added <= latest;
        gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->lines[i].activity)), shown);
        if (shown)
            show_job(&self->lines[i], job);
        if (i == 0)
            gtk_widget_set_visible(GTK_WIDGET(self), shown);
    }
    if (jobs->len == 0)
        g_clear_handle_id(&self->timeout, g_source_remove);
    else if (!self->timeout)
        self->timeout = g_timeout_add(UPDATE_MILLISECONDS, update, self);
    return G_SOURCE_CONTINUE;
}

static void scoria_job_bar_dispose(GObject *object)
{
    ScoriaJobBar *self = SCORIA_JOB_BAR(object);
    g_clear_handle_id(&self->timeout, g_source_remove);
    g_clear_object(&self->jobs);
    G_OBJECT_CLASS(scoria_job_bar_parent_class)->dispose(object);
}

static void scoria_job_bar_class_init(ScoriaJobBarClass *class)
{
    G_OBJECT_CLASS(class)->dispose = scoria_job_bar_dispose;
}

static void scoria_job_bar_init(ScoriaJobBar *self)
{
    for (Line *line = self->lines; line < self->lines + MOST_LINES; line++) {
        *line = (Line){
            .activity = g_object_new(GTK_TYPE_LABEL, "margin-start", 8, "xalign", 0.0, "hexpand",
                                     TRUE, NULL),
            .progress = g_object_new(GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_CENTER, NULL),
            .cancel = g_object_new(GTK_TYPE_BUTTON, "label", _("Cancel"), "action-target",
                                   g_variant_new_uint32(0), "action-name", "win.cancel", NULL),
        };
        GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, SPACING));
        gtk_box_append(box, GTK_WIDGET(line->activity));
        gtk_box_append(box, GTK_WIDGET(line->progress));
        gtk_box_append(box, GTK_WIDGET(line->cancel));
        gtk_box_prepend(GTK_BOX(self), GTK_WIDGET(box));
    }
}

GtkWidget *scoria_job_bar_new(ScoriaJobs *jobs)
{
    ScoriaJobBar *self = g_object_new(
        SCORIA_TYPE_JOB_BAR, "visible", FALSE, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END,
        "css-classes", (const char *[]){"osd", "toolbar", "floating-bar", "above-labels", NULL},
        NULL);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    self->jobs = g_object_ref(jobs);
    g_signal_connect_object(jobs, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
