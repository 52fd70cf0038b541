/* From a set of files to what each of them is for. */
#pragma once

#include "model/loader.h"

typedef struct ScoriaOpening ScoriaOpening;

/* Takes a list of GFile, and reads nothing yet. */
ScoriaOpening *scoria_opening_new(const GSList *files);
void scoria_opening_free(ScoriaOpening *opening);

/* On any thread. Images and packs are only recognised: the loader reads them. */
bool scoria_opening_read(ScoriaOpening *opening, StudioProgress *progress, GError **error);

/* Gives images their roles, up to the first whose name does not tell. Returns that name, or NULL
 * once all have a role. */
char *scoria_opening_guess_roles(ScoriaOpening *opening, const ScoriaDocument *document);

/* Gives that image its role. */
void scoria_opening_assign_role(ScoriaOpening *opening, const StudioRole *role);

/* Borrows from the opening. */
ScoriaOpened scoria_opening_get_result(const ScoriaOpening *opening);
