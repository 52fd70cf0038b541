#include "panels/timeline.h"

#include "config.h"
#include "widgets/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

/* The clock runs on, and the slider shows the current minute of it. */
static const double span_seconds = 60;

struct _ScoriaTimeline {
    GtkBox parent_instance;
    ScoriaClock *clock;

    /* From the template. */
    GtkButton *play;
    GtkRange *slider;
    GtkLabel *time;
};

G_DEFINE_FINAL_TYPE(ScoriaTimeline, scoria_timeline, GTK_TYPE_BOX)

static void show_time(const ScoriaTimeline *self)
{
    const double seconds = scoria_clock_get_time(self->clock);
    g_autofree char *text = g_strdup_printf(_("%.1f s"), seconds);
    if (!g_str_equal(text, gtk_label_get_text(self->time)))
        gtk_label_set_text(self->time, text);
    gtk_range_set_value(self->slider,
                        seconds > span_seconds ? fmod(seconds, span_seconds) : seconds);
}

static void show_playing(const ScoriaTimeline *self)
{
    const bool playing = scoria_clock_is_playing(self->clock);
    gtk_button_set_icon_name(self->play, playing ? "media-playback-pause-symbolic"
                                                 : "media-playback-start-symbolic");
    const char *name = playing ? _("Pause") : _("Play");
    gtk_widget_set_tooltip_text(scoria_named(self->play, name), name);
}

static gboolean on_scrubbed(const ScoriaTimeline *self, GtkScrollType how G_GNUC_UNUSED,
                            double seconds)
{
    g_object_set(self->clock, "playing", FALSE, "time", CLAMP(seconds, 0, span_seconds), NULL);
    return GDK_EVENT_STOP;
}

static void scoria_timeline_finalize(GObject *object)
{
    g_object_unref(SCORIA_TIMELINE(object)->clock);
    G_OBJECT_CLASS(scoria_timeline_parent_class)->finalize(object);
}

static void scoria_timeline_class_init(ScoriaTimelineClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = scoria_timeline_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PREFIX "/ui/timeline.ui");
    gtk_widget_class_bind_template_child(widget_class, ScoriaTimeline, play);
    gtk_widget_class_bind_template_child(widget_class, ScoriaTimeline, slider);
    gtk_widget_class_bind_template_child(widget_class, ScoriaTimeline, time);
    gtk_widget_class_bind_template_callback(widget_class, on_scrubbed);
}

static void scoria_timeline_init(ScoriaTimeline *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_range_set_range(self->slider, 0, span_seconds);
    gtk_range_set_increments(self->slider, 0.1, 3);
}

GtkWidget *scoria_timeline_new(ScoriaClock *clock)
{
    ScoriaTimeline *self = g_object_new(SCORIA_TYPE_TIMELINE, NULL);
    self->clock = g_object_ref(clock);
    g_signal_connect_object(clock, "notify::time", G_CALLBACK(show_time), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(clock, "notify::playing", G_CALLBACK(show_playing), self,
                            G_CONNECT_SWAPPED);
    show_time(self);
    show_playing(self);
    return GTK_WIDGET(self);
}
