/* The scene's time. Properties: "playing", and "time" in seconds. */
#pragma once

#include <glib-object.h>
#include <stdbool.h>

#define SCORIA_TYPE_CLOCK (scoria_clock_get_type())
G_DECLARE_FINAL_TYPE(ScoriaClock, scoria_clock, SCORIA, CLOCK, GObject)

/* Playing, from 0. */
ScoriaClock *scoria_clock_new(void);
bool scoria_clock_is_playing(const ScoriaClock *self);

/* The property "suspended" is set while the window is hidden, and nothing need move or
 * be watched. */
bool scoria_clock_is_suspended(const ScoriaClock *self);
double scoria_clock_get_time(const ScoriaClock *self);
void scoria_clock_set_time(ScoriaClock *self, double seconds);
