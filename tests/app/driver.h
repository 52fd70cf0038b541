/* Works the real window as a person would: real pointer and key events go in through xdotool, and
 * pixels come back from the X server. */
#pragma once

#include "window/window.h"

enum {
    DRIVER_TOOLS_WIDTH = 60 /* The pixels at the left of the view that the tools may cover. */
};

/* Opens a window, paused at time 0, and waits for its first picture. It finds no games. */
ScoriaWindow *driver_open_window(void);

/* Fails the test if the window's document outlives it. */
void driver_close_window(ScoriaWindow *window);

/* Runs the main loop for a moment. Fails the test once `deadline`, from driver_deadline(), passes.
 */
void driver_spin(gint64 deadline, const char *awaited);
gint64 driver_deadline(void);

/* Runs the main loop for so long, sleeping when there is nothing to do. */
void driver_idle(guint milliseconds);

/* Runs it until the window's work is done and its next frame is on the screen. */
void driver_wait_for_picture(ScoriaWindow *window);

#define WAIT_UNTIL(condition)                                                                      \
    for (const gint64 deadline = driver_deadline(); !(condition);)                                 \
    driver_spin(deadline, #condition)

/* The first mapped widget under `root` with this widget name, type name or label, or NULL. */
GtkWidget *driver_find(gpointer root, const char *name);

/* A visible top-level window of this type name, or NULL. */
GtkWindow *driver_find_dialog(const char *type_name);

/* Places are fractions of the widget's size. `modifier` is a key to hold, or NULL. */
void driver_drag(GtkWidget *widget, const char *modifier, double from_x, double to_x, double y);
void driver_click(GtkWidget *widget, const char *button);
void driver_press(gpointer window, const char *keys);
void driver_type(gpointer window, const char *text);

/* Types a path into the file chooser that is about to open, and accepts it. */
void driver_choose_file(const char *path);

/* What the X server shows of a widget, after the frames that are pending. */
StudioImage *driver_photograph(GtkWidget *widget);
StudioImage *driver_photograph_view(ScoriaWindow *window);

/* Compares all but the top, bottom and left of the view, where buttons and messages float
 * over it. */
void driver_assert_shows(const StudioImage *view, const StudioImage *picture);

/* Waits for a dialog, checks what it says, and clicks one of its buttons. */
void driver_answer(const char *fragment, const char *button);

/* These go through the window's own functions and actions, with no input events. */
const StudioMaterial *driver_material(const ScoriaWindow *window);
void driver_set_value(ScoriaWindow *window, const StudioSetting *setting, double value);
void driver_open_path(ScoriaWindow *window, const char *path);
void driver_add_glass(ScoriaWindow *window, StudioPos cell);

/* Takes a detailed name without "win.", such as "preset::cave". */
void driver_act(ScoriaWindow *window, const char *detailed);

/* Sets the recording's choices. `format` is a button's label. */
void driver_choose_clip(ScoriaWindow *window, const char *format, int width, int height,
                        double seconds);

/* Starts to record to a name in the scratch folder. */
void driver_record(ScoriaWindow *window, const char *name);

/* The Cancel button of a job that the job bar shows, or NULL. */
GtkWidget *driver_find_cancel(ScoriaWindow *window, const char *activity);
