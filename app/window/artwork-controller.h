/* Chooses where an image comes from, and tells what has been loaded. */
#pragma once

#include "model/loader.h"
#include "model/reloader.h"
#include "panels/pack-page.h"
#include "window/host.h"

/* `pages` holds the pack's page under the name "pack". */
void scoria_add_artwork_controller(const ScoriaHost *host, ScoriaLoader *loader,
                                   ScoriaReloader *reloader, AdwViewStack *pages,
                                   ScoriaPackPage *pack_page);
