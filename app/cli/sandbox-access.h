/* Files that a Flatpak sandbox hides from a command. */
#pragma once

#include "terminal.h"

/* Fails if any of the paths, or of the command's operands, is hidden; the message then has the
 * command line that shares them. A path may be NULL. */
bool scoria_check_sandbox_access(const ScoriaCall *call, const char *const *paths, size_t count,
                                 GError **error);
