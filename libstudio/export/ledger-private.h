/* Which files an export wrote, kept in the user's state folder so that the export itself holds
 * nothing extra. A lost ledger costs only a question. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* From each path within the export to a checksum. Empty if nothing is known of this target. */
GHashTable *studio_ledger_load(const char *target);

/* `files` is a bundle's. */
void studio_ledger_save(const char *target, GTree *files);

/* Whether `contents`, which may be NULL, is still what the ledger has for `name`. */
bool studio_ledger_vouches(GHashTable *ledger, const char *name, GBytes *contents);
