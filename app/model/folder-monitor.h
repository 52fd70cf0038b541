/* Waits for changes in a set of folders, at no cost while nothing happens.
 *
 * Signal: "changed", when something in one of them may have changed. */
#pragma once

#include <glib-object.h>

#define SCORIA_TYPE_FOLDER_MONITOR (scoria_folder_monitor_get_type())
G_DECLARE_FINAL_TYPE(ScoriaFolderMonitor, scoria_folder_monitor, SCORIA, FOLDER_MONITOR, GObject)

/* NULL if the system will not report on one of them. */
ScoriaFolderMonitor *scoria_folder_monitor_new(const char *const *folders);
