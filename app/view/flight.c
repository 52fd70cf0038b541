#include "view/flight.h"

static const float nodes_per_second = 6;
static const float hurry = 3;
static const float longest_tick_seconds = 0.1f;

/* In pairs: against an axis of studio_camera_fly(), then along it. */
static const guint keys[] = {GDK_KEY_a, GDK_KEY_d, GDK_KEY_q, GDK_KEY_e, GDK_KEY_s, GDK_KEY_w};

typedef struct {
    GtkWidget *view;
    ScoriaDocument *document;
    unsigned held; /* A bit for each key. */
    bool hurries;
    guint tick;
    gint64 last_time;
} Flight;

static bool is_in_portal(const StudioScene *scene, vec3s eye)
{
    return studio_geology_has_cave(scene->geology) &&
           studio_block_is_sheet(studio_scene_block_at(scene, studio_pos_at(eye)));
}

static gboolean on_tick(GtkWidget *view, GdkFrameClock *frames, gpointer flight)
{
    Flight *self = flight;
    const gint64 time = gdk_frame_clock_get_frame_time(frames);
    const float seconds =
        glm_clamp((float)(time - self->last_time) / G_USEC_PER_SEC, 0, longest_tick_seconds);
    self->last_time = time;
    vec3s way;
    for (int axis = 0; axis < 3; axis++)
        way.raw[axis] =
            (float)(self->held >> (2 * axis + 1) & 1) - (float)(self->held >> 2 * axis & 1);
    StudioCamera camera = scoria_document_get_camera(self->document);
    const StudioScene *scene = scoria_document_get_scene(self->document);
    const bool was_in_portal = is_in_portal(scene, camera.eye);
    studio_camera_fly(
        &camera, glms_vec3_scale(way, seconds * nodes_per_second * (self->hurries ? hurry : 1)));
    scoria_document_set_camera(self->document, &camera);
    if (!was_in_portal && is_in_portal(scene, camera.eye))
        gtk_widget_activate_action(view, "win.next-cave", NULL);
    return G_SOURCE_CONTINUE;
}

static void hold(Flight *self, unsigned held)
{
    self->held = held;
    if (held && !self->tick) {
        self->last_time = g_get_monotonic_time();
        self->tick = gtk_widget_add_tick_callback(self->view, on_tick, self, NULL);
    } else if (!held && self->tick) {
        gtk_widget_remove_tick_callback(self->view, self->tick);
        self->tick = 0;
    }
}

static unsigned bit_of(guint key)
{
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        if (keys[i] == gdk_keyval_to_lower(key))
            return 1U << i;
    return 0;
}

static gboolean on_pressed(Flight *self, guint key, guint code G_GNUC_UNUSED,
                           GdkModifierType modifiers)
{
    if (!bit_of(key) || modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return GDK_EVENT_PROPAGATE;
    self->hurries = modifiers & GDK_SHIFT_MASK;
    hold(self, self->held | bit_of(key));
    return GDK_EVENT_STOP;
}

static void on_released(Flight *self, guint key)
{
    hold(self, self->held & ~bit_of(key));
}

static void on_focus_lost(Flight *self)
{
    hold(self, 0);
}

void scoria_view_add_flight(GtkWidget *view, ScoriaDocument *document)
{
    Flight *self = g_new(Flight, 1);
    *self = (Flight){.view = view, .document = document};
    g_object_set_data_full(G_OBJECT(view), "flight", self, g_free);
    GtkEventController *controller = gtk_event_controller_key_new();
    g_signal_connect_swapped(controller, "key-pressed", G_CALLBACK(on_pressed), self);
    g_signal_connect_swapped(controller, "key-released", G_CALLBACK(on_released), self);
    gtk_widget_add_controller(view, controller);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_focus_lost), self);
    gtk_widget_add_controller(view, focus);
}
