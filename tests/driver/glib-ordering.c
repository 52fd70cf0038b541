/* Tells ThreadSanitizer how GLib orders work between threads. It is preloaded into the tests.
 *
 * The system's GLib is not instrumented, and builds its locks and reference counts from atomics
 * that the sanitizer cannot see. Without this, all that they protect would be reported as a race,
 * and the only way to be rid of those reports would be to suppress Scoria's own functions. */
#include <dlfcn.h>
#include <glib.h>

/* Weak, since the programs that a test starts inherit this library but not the sanitizer. */
__attribute__((weak)) void sanitizer_acquire(void *address) __asm__("__tsan_acquire");
__attribute__((weak)) void sanitizer_release(void *address) __asm__("__tsan_release");

/* GLib's own function of this name, looked up once. */
#define REAL(name)                                                                                 \
    ({                                                                                             \
        static __typeof__(name) *real;                                                             \
        if (!real)                                                                                 \
            real = dlsym(RTLD_NEXT, #name);                                                        \
        real;                                                                                      \
    })

/* What follows here comes after all that preceded a release of the same address. */
static void acquire(const volatile void *address)
{
    if (sanitizer_acquire)
        sanitizer_acquire((void *)address);
}

static void release(const volatile void *address)
{
    if (sanitizer_release)
        sanitizer_release((void *)address);
}

void g_mutex_lock(GMutex *mutex)
{
    REAL(g_mutex_lock)(mutex);
    acquire(mutex);
}

gboolean g_mutex_trylock(GMutex *mutex)
{
    const gboolean locked = REAL(g_mutex_trylock)(mutex);
    if (locked)
        acquire(mutex);
    return locked;
}

void g_mutex_unlock(GMutex *mutex)
{
    release(mutex);
    REAL(g_mutex_unlock)(mutex);
}

void g_rec_mutex_lock(GRecMutex *rec_mutex)
{
    REAL(g_rec_mutex_lock)(rec_mutex);
    acquire(rec_mutex);
}

void g_rec_mutex_unlock(GRecMutex *rec_mutex)
{
    release(rec_mutex);
    REAL(g_rec_mutex_unlock)(rec_mutex);
}

gboolean(g_once_init_enter)(volatile void *location)
{
    const gboolean first = REAL(g_once_init_enter)(location);
    acquire(location);
    return first;
}

void(g_once_init_leave)(volatile void *location, gsize result)
{
    release(location);
    REAL(g_once_init_leave)(location, result);
}

gboolean g_atomic_ref_count_dec(gatomicrefcount *arc)
{
    release(arc);
    const gboolean last = REAL(g_atomic_ref_count_dec)(arc);
    if (last)
        acquire(arc);
    return last;
}

/* Whoever finds that it holds the only reference may write in place. */
gboolean g_atomic_ref_count_compare(gatomicrefcount *arc, gint val)
{
    const gboolean equal = REAL(g_atomic_ref_count_compare)(arc, val);
    if (equal)
        acquire(arc);
    return equal;
}

static _Thread_local GDestroyNotify clear_of_box;

static void clear_box(gpointer box)
{
    acquire(box);
    if (clear_of_box)
        clear_of_box(box);
}

void g_atomic_rc_box_release_full(gpointer mem_block, GDestroyNotify clear_func)
{
    release(mem_block);
    clear_of_box = clear_func;
    REAL(g_atomic_rc_box_release_full)(mem_block, clear_box);
}

void g_atomic_rc_box_release(gpointer mem_block)
{
    g_atomic_rc_box_release_full(mem_block, NULL);
}
