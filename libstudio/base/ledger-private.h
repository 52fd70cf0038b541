/* The list of the files that Scoria wrote in one folder. It is kept in the user's state folder, so
 * that an output holds nothing extra. A ledger that is lost or damaged vouches for nothing, which
 * costs only a question. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct StudioLedger StudioLedger;

/* Waits until no other thread or process has this folder's ledger open. The folder is resolved, and
 * need not exist. */
StudioLedger *studio_ledger_open(const char *folder);
void studio_ledger_close(StudioLedger *ledger);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StudioLedger, studio_ledger_close)

/* False if the state folder cannot be written. */
bool studio_ledger_can_be_kept(const StudioLedger *ledger);

/* Whether this is the very file that Scoria wrote under this signature, and not a copy, with the
 * same bytes still. */
bool studio_ledger_confirms(StudioLedger *ledger, const char *name, const char *signature);

/* The names whose signatures start with the prefix, whatever has become of the files. */
GPtrArray *studio_ledger_list(StudioLedger *ledger, const char *prefix);

/* Enters a file that has just been written. */
void studio_ledger_enter(StudioLedger *ledger, const char *name, const char *signature);

/* Leaves out the files that are gone. */
void studio_ledger_store(StudioLedger *ledger);
