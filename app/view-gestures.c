#include "view-gestures.h"

static const float radians_per_pixel = 0.006f;
static const float zoom_per_notch = 1.12f;
static const double pixels_per_notch = 30; /* Of a touchpad's smooth scrolling. */
static const double pixels_per_key = 20;
static const double wipe_grip = 10; /* Pixels either side of the line. */

typedef struct {
    GtkWidget *view;
    ScoriaDocument *document;
    ScoriaComparison *comparison;
    bool wiping;
    double dragged_x, dragged_y;
    double pinched;
} Gestures;

static void move(const Gestures *self, double right, double down, GdkModifierType modifiers)
{
    StudioCamera camera = scoria_document_get_camera(self->document);
    const double height = gtk_widget_get_height(self->view);
    if (modifiers & GDK_SHIFT_MASK)
        studio_camera_pan(&camera, (float)(-right / height), (float)(down / height));
    else
        studio_camera_orbit(&camera, (float)-right * radians_per_pixel,
                            (float)down * radians_per_pixel);
    scoria_document_set_camera(self->document, &camera);
}

static void zoom(const Gestures *self, float factor)
{
    StudioCamera camera = scoria_document_get_camera(self->document);
    studio_camera_zoom(&camera, factor);
    scoria_document_set_camera(self->document, &camera);
}

static double wipe_position(const Gestures *self)
{
    return (double)scoria_comparison_compose(self->comparison, 1, 1).wipe *
           gtk_widget_get_width(self->view);
}

static bool is_wipe(const Gestures *self)
{
    return scoria_comparison_get_layout(self->comparison) == STUDIO_LAYOUT_WIPE;
}

static bool is_on_wipe(const Gestures *self, double x)
{
    return is_wipe(self) && fabs(x - wipe_position(self)) <= wipe_grip;
}

static void move_wipe(const Gestures *self, double right)
{
    scoria_comparison_set_wipe(self->comparison, (float)((wipe_position(self) + right) /
                                                         gtk_widget_get_width(self->view)));
}

static void on_motion(const Gestures *self, double x)
{
    gtk_widget_set_cursor_from_name(self->view, is_on_wipe(self, x) ? "col-resize" : NULL);
}

static void on_drag_begin(Gestures *self, double x)
{
    self->wiping = is_on_wipe(self, x);
    self->dragged_x = self->dragged_y = 0;
    gtk_widget_grab_focus(self->view);
}

static void on_drag_update(Gestures *self, double x, double y, GtkEventController *drag)
{
    if (self->wiping)
        move_wipe(self, x - self->dragged_x);
    else
        move(self, x - self->dragged_x, y - self->dragged_y,
             gtk_event_controller_get_current_event_state(drag));
    self->dragged_x = x;
    self->dragged_y = y;
}

static gboolean on_scroll(const Gestures *self, double right G_GNUC_UNUSED, double down,
                          GtkEventControllerScroll *scroll)
{
    const bool wheel = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL;
    zoom(self, powf(zoom_per_notch, (float)(wheel ? down : down / pixels_per_notch)));
    return GDK_EVENT_STOP;
}

static void on_pinch_begin(Gestures *self)
{
    self->pinched = 1;
}

static void on_pinch(Gestures *self, double scale)
{
    zoom(self, (float)(self->pinched / scale));
    self->pinched = scale;
}

static gboolean on_key(const Gestures *self, guint key, guint code G_GNUC_UNUSED,
                       GdkModifierType modifiers)
{
    switch (key) {
    case GDK_KEY_Left:
    case GDK_KEY_Right:
        move(self, key == GDK_KEY_Left ? pixels_per_key : -pixels_per_key, 0, modifiers);
        return GDK_EVENT_STOP;
    case GDK_KEY_Up:
    case GDK_KEY_Down:
        move(self, 0, key == GDK_KEY_Up ? pixels_per_key : -pixels_per_key, modifiers);
        return GDK_EVENT_STOP;
    case GDK_KEY_plus:
    case GDK_KEY_equal:
    case GDK_KEY_minus:
        zoom(self, key == GDK_KEY_minus ? zoom_per_notch : 1 / zoom_per_notch);
        return GDK_EVENT_STOP;
    case GDK_KEY_comma:
    case GDK_KEY_period:
        move_wipe(self, key == GDK_KEY_comma ? -pixels_per_key : pixels_per_key);
        return is_wipe(self);
    case GDK_KEY_space:
        return gtk_widget_activate_action(self->view, "win.play", NULL);
    default:
        return GDK_EVENT_PROPAGATE;
    }
}

void scoria_view_add_gestures(GtkWidget *view, ScoriaDocument *document,
                              ScoriaComparison *comparison)
{
    Gestures *self = g_new(Gestures, 1);
    *self = (Gestures){.view = view, .document = document, .comparison = comparison};
    g_object_set_data_full(G_OBJECT(view), "gestures", self, g_free);

    GtkGesture *drag = gtk_gesture_drag_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    gtk_widget_add_controller(view, GTK_EVENT_CONTROLLER(drag));

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    gtk_widget_add_controller(view, motion);

    GtkGesture *pinch = gtk_gesture_zoom_new();
    g_signal_connect_swapped(pinch, "begin", G_CALLBACK(on_pinch_begin), self);
    g_signal_connect_swapped(pinch, "scale-changed", G_CALLBACK(on_pinch), self);
    gtk_widget_add_controller(view, GTK_EVENT_CONTROLLER(pinch));

    GtkEventController *scroll =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
    g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
    gtk_widget_add_controller(view, scroll);

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(view, keys);
}
