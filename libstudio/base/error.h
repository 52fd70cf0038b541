/* The library's error domain. Messages are translated sentences fit to show to an artist. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define STUDIO_ERROR (studio_error_quark())

typedef enum {
    STUDIO_ERROR_INVALID,       /* Damaged, or not what it claims to be. */
    STUDIO_ERROR_TOO_LARGE,     /* Past a documented limit. */
    STUDIO_ERROR_NEWER_VERSION, /* Written by a later release. */
    STUDIO_ERROR_FILE,          /* The system could not read or write it. */
    STUDIO_ERROR_EXISTS,        /* It would replace a file, and needs leave to do so. */
    STUDIO_ERROR_GRAPHICS,      /* OpenGL 4.5 is missing, or failed. */
    STUDIO_ERROR_PROTECTED,     /* It would replace an input, which is never allowed. */
} StudioError;

GQuark studio_error_quark(void);

/* Takes a printf format and its arguments. */
#define studio_error_set(error, code, ...) g_set_error(error, STUDIO_ERROR, code, __VA_ARGS__)

/* The same with the value false, to return from a function that failed. */
#define studio_fail(error, code, ...) (studio_error_set(error, code, __VA_ARGS__), false)
