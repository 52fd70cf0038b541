/* Random use of the whole window. SCORIA_RANDOM_SECONDS makes it go on for that long. */
#include "app/driver.h"
#include "support/support.h"

enum {
    QUICK_DEEDS = 60
};

#define PICK(array) (array)[support_random(0, G_N_ELEMENTS(array) - 1)]

static void press_a_key(ScoriaWindow *window)
{
    static const char *const keys[] = {"o",
                                       "f",
                                       "b",
                                       "x",
                                       "p",
                                       "i",
                                       "m",
                                       "l",
                                       "g",
                                       "u",
                                       "n",
                                       "c",
                                       "t",
                                       "1",
                                       "2",
                                       "3",
                                       "4",
                                       "r",
                                       "shift+r",
                                       "w",
                                       "s",
                                       "Left",
                                       "plus",
                                       "bracketleft",
                                       "bracketright",
                                       "Escape",
                                       "Delete",
                                       "Page_Up",
                                       "Return",
                                       "Tab",
                                       "ctrl+z",
                                       "ctrl+z",
                                       "ctrl+shift+z",
                                       "ctrl+l",
                                       "ctrl+m",
                                       "ctrl+j",
                                       "ctrl+b",
                                       "ctrl+p",
                                       "ctrl+t",
                                       "ctrl+g",
                                       "ctrl+e",
                                       "ctrl+n",
                                       "ctrl+0",
                                       "ctrl+1",
                                       "ctrl+2",
                                       "ctrl+3",
                                       "ctrl+4",
                                       "ctrl+5",
                                       "ctrl+space",
                                       "ctrl+shift+c"};
    driver_press(window, PICK(keys));
}

static void drag_somewhere(ScoriaWindow *window, const char *name)
{
    GtkWidget *widget = driver_find(window, name);
    const float x = support_random_float(0.15f, 0.85f);
    if (widget)
        driver_drag(widget, NULL, x, x + support_random_float(-0.1f, 0.1f),
                    support_random_float(0.05f, 0.95f));
}

static void change_a_setting(ScoriaWindow *window)
{
    int count = 0;
    while (studio_settings()[count])
        count++;
    const StudioSetting *setting = studio_settings()[support_random(0, count - 1)];
    const double value = g_test_rand_double_range(setting->min, setting->max + 1e-9);
    const double fitting = setting->type == STUDIO_TYPE_NUMBER ? value : round(value);
    if (studio_setting_check(setting, fitting, NULL))
        driver_set_value(window, setting, fitting);
}

static void repaint_and_maybe_open(ScoriaWindow *window)
{
    static const char *const names[] = {"pack/default_lava_source_animated.png",
                                        "pack/default_stone.png", "pack/mcl_portals_portal.png"};
    const char *name = PICK(names);
    const char *path = support_random(0, 5)
                           ? support_write_tile(name, (uint32_t)support_random(0, 0xffffff))
                           : support_write_text(name, "broken");
    if (support_random(0, 1))
        driver_open_path(window, support_random(0, 1) ? path : support_path("pack"));
}

static void dismiss_dialogs(ScoriaWindow *window)
{
    g_autolist(GtkWindow) windows = gtk_window_list_toplevels();
    g_list_foreach(windows, (GFunc)(GCallback)g_object_ref, NULL);
    for (const GList *each = windows; each; each = each->next) {
        if (each->data == window || !gtk_widget_get_visible(each->data))
            continue;
        if (ADW_IS_MESSAGE_DIALOG(each->data) && adw_message_dialog_has_response(each->data, "1"))
            adw_message_dialog_response(each->data, "1");
        gtk_window_close(each->data);
    }
}

static void do_something(ScoriaWindow *window)
{
    const int choice = support_random(0, 19);
    if (choice < 8)
        press_a_key(window);
    else if (choice < 12)
        drag_somewhere(window, "ScoriaView");
    else if (choice < 14)
        drag_somewhere(window, "AdwViewStack");
    else if (choice < 15)
        drag_somewhere(window, "AdwViewSwitcher");
    else if (choice < 18)
        change_a_setting(window);
    else
        repaint_and_maybe_open(window);
    driver_idle(20);
    dismiss_dialogs(window);
}

/* The view fails on any OpenGL error, and a test on any warning. */
static void on_failed(GtkWidget *view G_GNUC_UNUSED, const char *message)
{
    g_error("%s", message);
}

static void test_random_use_raises_no_error_and_leaves_nothing_behind(void)
{
    const char *seconds = g_getenv("SCORIA_RANDOM_SECONDS");
    ScoriaWindow *window = driver_open_window();
    g_signal_connect(driver_find(window, "ScoriaView"), "failed", G_CALLBACK(on_failed), NULL);
    g_autoptr(GTimer) timer = g_timer_new();
    int deeds = 0;
    for (; seconds ? g_timer_elapsed(timer, NULL) < g_ascii_strtod(seconds, NULL)
                   : deeds < QUICK_DEEDS;
         deeds++)
        do_something(window);
    g_test_message("%d deeds", deeds);
    driver_close_window(window);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(random_use_raises_no_error_and_leaves_nothing_behind);
    return g_test_run();
}
