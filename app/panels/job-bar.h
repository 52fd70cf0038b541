/* Floats over the view, with a line for each job that takes a while: its progress, and a button for
 * "win.cancel". */
#pragma once

#include "jobs/jobs.h"

#include <gtk/gtk.h>

#define SCORIA_TYPE_JOB_BAR (scoria_job_bar_get_type())
G_DECLARE_FINAL_TYPE(ScoriaJobBar, scoria_job_bar, SCORIA, JOB_BAR, GtkBox)

GtkWidget *scoria_job_bar_new(ScoriaJobs *jobs);
