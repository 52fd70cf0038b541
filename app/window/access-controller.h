/* Asks for a folder, where a Flatpak sandbox hides a file or what lies beside it. */
#pragma once

#include "model/loader.h"
#include "model/reloader.h"
#include "window/host.h"

typedef struct ScoriaAccessController ScoriaAccessController;

ScoriaAccessController *scoria_add_access_controller(const ScoriaHost *host, ScoriaLoader *loader,
                                                     ScoriaReloader *reloader);

/* If a sandbox hides the path, which may be NULL, offers to choose its folder and returns false. */
bool scoria_access_controller_check(ScoriaAccessController *self, const char *path);
