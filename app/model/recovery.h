/* Keeps a copy of unsaved work in the user's state folder, for the start after a crash. The copy
 * goes when the work is saved or this object is released. */
#pragma once

#include "model/document.h"

#define SCORIA_TYPE_RECOVERY (scoria_recovery_get_type())
G_DECLARE_FINAL_TYPE(ScoriaRecovery, scoria_recovery, SCORIA, RECOVERY, GObject)

/* Signal: "failed" with a message, the first time that a copy cannot be written. */
ScoriaRecovery *scoria_recovery_new(ScoriaDocument *document);

/* Locks a scene file that a program which is no longer running left behind, and returns its path,
 * or NULL. It is not touched until one of the next two is called. */
const char *scoria_recovery_find_orphan(ScoriaRecovery *self);

/* After its contents have become the document: it is this document's copy from now on. */
void scoria_recovery_adopt_orphan(ScoriaRecovery *self);
void scoria_recovery_delete_orphan(ScoriaRecovery *self);
