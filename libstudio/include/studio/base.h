/* What every header of libstudio needs: the version, errors and progress.
 *
 * Throughout the library, a function that takes a GError returns false or NULL when it fails. A
 * pointer to const is borrowed, and any other that is returned belongs to the caller. An object may
 * be read by many threads at once, but while one changes it no other may use it. Copies are cheap,
 * and share nothing that can change. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* It grows by one whenever these headers change. */
#define STUDIO_API_VERSION 1

#define STUDIO_API __attribute__((visibility("default")))

#ifdef __cplusplus
#include <atomic>
#define STUDIO_ATOMIC(type) std::atomic<type>
#else
#include <stdatomic.h>
#define STUDIO_ATOMIC(type) _Atomic(type)
#endif

G_BEGIN_DECLS

/* The STUDIO_API_VERSION of the library that is running. */
STUDIO_API int studio_get_api_version(void);

/* The library's error domain. Messages are translated sentences fit to show to an artist. */
#define STUDIO_ERROR (studio_error_quark())
STUDIO_API GQuark studio_error_quark(void);

typedef enum {
    STUDIO_ERROR_INVALID,       /* Damaged, or not what it claims to be. */
    STUDIO_ERROR_TOO_LARGE,     /* Past a documented limit. */
    STUDIO_ERROR_NEWER_VERSION, /* Written by a later release. */
    STUDIO_ERROR_FILE,          /* The system could not read or write it. */
    STUDIO_ERROR_EXISTS,        /* It would replace a file, and needs leave to do so. */
    STUDIO_ERROR_GRAPHICS,      /* OpenGL 4.5 is missing, or failed. */
    STUDIO_ERROR_PROTECTED,     /* It would replace an input, which is never allowed. */
} StudioError;

/* How long work tells how far it is, and learns that it should stop. Zeroed, it is at the start.
 * Any thread may read `done` and set `cancelled`, which ends the work with G_IO_ERROR_CANCELLED.
 * Wherever one is asked for, NULL will do. */
typedef struct {
    STUDIO_ATOMIC(float) done; /* From 0 to 1. */
    STUDIO_ATOMIC(bool) cancelled;
    void (*report)(float done); /* Or NULL. Called on the working thread. */
} StudioProgress;

G_END_DECLS
