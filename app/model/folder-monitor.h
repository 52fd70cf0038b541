/* Waits for changes in a set of folders, at no cost while nothing happens.
 *
 * Signal: "stirred", when something in one of them may have changed. */
#pragma once

#include <glib-object.h>

#define SCORIA_TYPE_LOOKOUT (scoria_lookout_get_type())
G_DECLARE_FINAL_TYPE(ScoriaLookout, scoria_lookout, SCORIA, LOOKOUT, GObject)

/* NULL if the system will not report on one of them. */
ScoriaLookout *scoria_lookout_new(const char *const *folders);
