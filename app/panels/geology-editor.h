/* Lists a scene's layers, veins and ores, with a form for the one that is chosen. */
#pragma once

#include "model/terrain-job.h"

#include <gtk/gtk.h>

#define SCORIA_TYPE_GEOLOGY_EDITOR (scoria_geology_editor_get_type())
G_DECLARE_FINAL_TYPE(ScoriaGeologyEditor, scoria_geology_editor, SCORIA, GEOLOGY_EDITOR, GtkBox)

GtkWidget *scoria_geology_editor_new(ScoriaDocument *document, ScoriaJobs *jobs);
