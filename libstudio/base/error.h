/* The library's error domain. Messages are translated sentences fit to show to an artist. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <studio/base.h>

/* Takes a printf format and its arguments. */
#define studio_error_set(error, code, ...) g_set_error(error, STUDIO_ERROR, code, __VA_ARGS__)

/* The same with the value false, to return from a function that failed. */
#define studio_fail(error, code, ...) (studio_error_set(error, code, __VA_ARGS__), false)
