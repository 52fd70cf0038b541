#include "model/folder-monitor.h"

#include <gio/gio.h>

enum {
    QUIET_MILLISECONDS = 10 /* Between reports on one file. */
};

struct _ScoriaLookout {
    GObject parent_instance;
    GPtrArray *monitors;
};

G_DEFINE_FINAL_TYPE(ScoriaLookout, scoria_lookout, G_TYPE_OBJECT)

static guint stirred_signal;

static void stir(ScoriaLookout *self)
{
    g_signal_emit(self, stirred_signal, 0);
}

static void scoria_lookout_finalize(GObject *object)
{
    g_ptr_array_unref(SCORIA_LOOKOUT(object)->monitors);
    G_OBJECT_CLASS(scoria_lookout_parent_class)->finalize(object);
}

static void scoria_lookout_class_init(ScoriaLookoutClass *class)
{
    G_OBJECT_CLASS(class)->finalize = scoria_lookout_finalize;
    stirred_signal = g_signal_new("stirred", SCORIA_TYPE_LOOKOUT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void scoria_lookout_init(ScoriaLookout *self)
{
    self->monitors = g_ptr_array_new_with_free_func(g_object_unref);
}

ScoriaLookout *scoria_lookout_new(const char *const *folders)
{
    g_autoptr(ScoriaLookout) self = g_object_new(SCORIA_TYPE_LOOKOUT, NULL);
    for (const char *const *path = folders; *path; path++) {
        g_autoptr(GFile) folder = g_file_new_for_path(*path);
        GFileMonitor *monitor = g_file_monitor_directory(folder, G_FILE_MONITOR_NONE, NULL, NULL);
        if (!monitor)
            return NULL;
        g_file_monitor_set_rate_limit(monitor, QUIET_MILLISECONDS);
        g_signal_connect_object(monitor, "changed", G_CALLBACK(stir), self, G_CONNECT_SWAPPED);
        g_ptr_array_add(self->monitors, monitor);
    }
    return g_steal_pointer(&self);
}
