#include "interrupt.h"

#include "terminal.h"

#include <glib/gi18n.h>
#include <glib/gprintf.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static sigset_t signals;
static GMutex mutex; /* Guards the door. After a signal it is held until the program ends. */
static StudioDoor *open_door;
static atomic_bool in_long_work;

/* The signals stay blocked in every thread, so a second one cannot cut the clearing up short. */
static gpointer wait_for_signal(gpointer data G_GNUC_UNUSED)
{
    int number;
    sigwait(&signals, &number);
    g_mutex_lock(&mutex);
    if (open_door)
        studio_door_abandon(open_door);
    if (in_long_work) {
        scoria_message(_("Cancelled"));
    } else {
        signal(number, SIG_DFL);
        pthread_sigmask(SIG_UNBLOCK, &signals, NULL);
        raise(number);
    }
    _exit(EXIT_FAILURE);
}

void scoria_interrupt_start(void)
{
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    struct sigaction hangup;
    sigaction(SIGHUP, NULL, &hangup);
    if (hangup.sa_handler != SIG_IGN) /* As it is under nohup. */
        sigaddset(&signals, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    g_thread_unref(g_thread_new("signals", wait_for_signal, NULL));
}

void scoria_interrupt_set_door(StudioDoor *door)
{
    g_mutex_lock(&mutex);
    open_door = door;
    g_mutex_unlock(&mutex);
}

/* The cursor stays at the start of the line, so that whatever comes next covers the figure. */
static void show_progress(float done)
{
    g_fprintf(stderr, "%3.0f %%\r", 100.0 * done);
}

StudioProgress *scoria_progress(void)
{
    static StudioProgress progress;
    in_long_work = true;
    progress.report = isatty(STDERR_FILENO) ? show_progress : NULL;
    return &progress;
}
