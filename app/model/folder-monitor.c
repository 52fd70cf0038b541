#include "model/folder-monitor.h"

#include <gio/gio.h>

enum {
    QUIET_MILLISECONDS = 10 /* Between reports on one file. */
};

struct _ScoriaFolderMonitor {
    GObject parent_instance;
    GPtrArray *monitors;
};

G_DEFINE_FINAL_TYPE(ScoriaFolderMonitor, scoria_folder_monitor, G_TYPE_OBJECT)

static guint changed_signal;

static void emit_changed(ScoriaFolderMonitor *self)
{
    g_signal_emit(self, changed_signal, 0);
}

static void scoria_folder_monitor_finalize(GObject *object)
{
    g_ptr_array_unref(SCORIA_FOLDER_MONITOR(object)->monitors);
    G_OBJECT_CLASS(scoria_folder_monitor_parent_class)->finalize(object);
}

static void scoria_folder_monitor_class_init(ScoriaFolderMonitorClass *class)
{
    G_OBJECT_CLASS(class)->finalize = scoria_folder_monitor_finalize;
    changed_signal = g_signal_new("changed", SCORIA_TYPE_FOLDER_MONITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void scoria_folder_monitor_init(ScoriaFolderMonitor *self)
{
    self->monitors = g_ptr_array_new_with_free_func(g_object_unref);
}

ScoriaFolderMonitor *scoria_folder_monitor_new(const char *const *folders)
{
    g_autoptr(ScoriaFolderMonitor) self = g_object_new(SCORIA_TYPE_FOLDER_MONITOR, NULL);
    for (const char *const *path = folders; *path; path++) {
        g_autoptr(GFile) folder = g_file_new_for_path(*path);
        GFileMonitor *monitor = g_file_monitor_directory(folder, G_FILE_MONITOR_NONE, NULL, NULL);
        if (!monitor)
            return NULL;
        g_file_monitor_set_rate_limit(monitor, QUIET_MILLISECONDS);
        g_signal_connect_object(monitor, "changed", G_CALLBACK(emit_changed), self,
                                G_CONNECT_SWAPPED);
        g_ptr_array_add(self->monitors, monitor);
    }
    return g_steal_pointer(&self);
}
