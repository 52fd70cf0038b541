/* The list of the files that Scoria wrote in one folder. It is kept in the user's state folder, so
 * that an output holds nothing extra. If the list is lost or damaged, no file counts as Scoria's,
 * and the user is asked before one is replaced.
 *
 * Names are paths within the folder. A signature is the kind of output that a file was written for,
 * with its variant, such as "export/pack". */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct StudioWrittenFiles StudioWrittenFiles;

/* Waits until no other thread or process has this folder's list open. The folder's path must be
 * resolved, and need not exist. Use the list on one thread. */
StudioWrittenFiles *studio_written_files_open(const char *folder);
void studio_written_files_close(StudioWrittenFiles *written);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StudioWrittenFiles, studio_written_files_close)

/* False if the state folder cannot be written. */
bool studio_written_files_can_be_kept(const StudioWrittenFiles *written);

/* Whether this is the very file that Scoria wrote under this signature, and not a copy, with the
 * same bytes still. */
bool studio_written_files_has_unchanged(StudioWrittenFiles *written, const char *name,
                                        const char *signature);

/* The names whose signatures start with the prefix, whatever has become of the files. */
GPtrArray *studio_written_files_list(StudioWrittenFiles *written, const char *prefix);

/* Adds a file that has just been written. */
void studio_written_files_add(StudioWrittenFiles *written, const char *name, const char *signature);

/* Saves the list, less the files that are gone. A failure is not reported. */
void studio_written_files_store(StudioWrittenFiles *written);
