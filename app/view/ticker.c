#include "view/ticker.h"

/* After a longer gap the window was hidden or busy, and the scene should not leap. */
static const double longest_tick_seconds = 0.25;

static const char own_key[] = "ticker";

typedef struct {
    GtkWidget *view;
    ScoriaClock *clock;
    bool ticking;
    guint request;
    gint64 last_time;
} Ticker;

static bool should_tick(const Ticker *self)
{
    return scoria_clock_is_playing(self->clock) && !scoria_clock_is_suspended(self->clock);
}

static void request_tick(gpointer ticker);

/* One frame at a time. A standing request would leave no room for idle work, such as the simulation
 * or a screen reader's, whenever drawing cannot keep up with the display. */
static gboolean on_tick(GtkWidget *view G_GNUC_UNUSED, GdkFrameClock *frames, gpointer ticker)
{
    Ticker *self = ticker;
    const gint64 time = gdk_frame_clock_get_frame_time(frames);
    const double passed = self->last_time ? (double)(time - self->last_time) / G_USEC_PER_SEC : 0;
    self->last_time = time;
    self->ticking = should_tick(self);
    if (self->ticking) {
        self->request = g_idle_add_once(request_tick, self);
        scoria_clock_set_time(self->clock, scoria_clock_get_time(self->clock) +
                                               MIN(passed, longest_tick_seconds));
    }
    return G_SOURCE_REMOVE;
}

static void request_tick(gpointer ticker)
{
    Ticker *self = ticker;
    self->request = 0;
    gtk_widget_add_tick_callback(self->view, on_tick, self, NULL);
}

static void follow_clock(GObject *view)
{
    Ticker *self = g_object_get_data(view, own_key);
    if (self->ticking || !should_tick(self))
        return;
    self->ticking = true;
    self->last_time = 0;
    request_tick(self);
}

static void ticker_free(gpointer ticker)
{
    g_clear_handle_id(&((Ticker *)ticker)->request, g_source_remove);
    g_free(ticker);
}

void scoria_view_add_ticker(GtkWidget *view, ScoriaClock *clock)
{
    g_object_set_data_full(G_OBJECT(view), own_key,
                           g_memdup2(&(Ticker){.view = view, .clock = clock}, sizeof(Ticker)),
                           ticker_free);
    g_signal_connect_object(clock, "notify", G_CALLBACK(follow_clock), view, G_CONNECT_SWAPPED);
    follow_clock(G_OBJECT(view));
}
