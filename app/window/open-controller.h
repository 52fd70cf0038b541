/* Opens files that are chosen or dropped, after asking what they are and about any work that would
 * be lost. */
#pragma once

#include "model/loader.h"
#include "window/access-controller.h"

typedef struct ScoriaOpenController ScoriaOpenController;

ScoriaOpenController *scoria_add_open_controller(const ScoriaHost *host, ScoriaLoader *loader,
                                                 ScoriaAccessController *access);

/* Takes a list of GFile. */
void scoria_open_controller_open(ScoriaOpenController *self, const GSList *files);
