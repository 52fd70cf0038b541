/* Runs long work off the main thread, and floats over the view with its progress and Cancel. */
#pragma once

#include "studio.h"

#include <gtk/gtk.h>

/* The texts are untranslated. */
typedef struct {
    const char *activity; /* "Opening…" */
    const char *failure;  /* The heading over an error. */

    /* On another thread. `data` must be a snapshot that nothing else touches. */
    bool (*work)(gpointer data, StudioProgress *progress, GError **error);

    /* After success, unless the job was cancelled or its owner has left the window. */
    void (*finish)(GtkWidget *owner, gpointer data);
    GDestroyNotify free;

    /* A job that writes a file goes on to its end, even if the window closes. Any other gives way
     * to the next of its kind. */
    bool writes;
} ScoriaJobKind;

#define SCORIA_TYPE_JOB_BAR (scoria_job_bar_get_type())
G_DECLARE_FINAL_TYPE(ScoriaJobBar, scoria_job_bar, SCORIA, JOB_BAR, GtkBox)

void scoria_job_bar_start(ScoriaJobBar *self, const ScoriaJobKind *kind, gpointer owner,
                          gpointer data);

/* Cancels the job that is shown. */
void scoria_job_bar_cancel(ScoriaJobBar *self);
bool scoria_job_bar_is_busy(const ScoriaJobBar *self);
