/* Saves the scene, the material, a schematic or the review's report. */
#pragma once

#include "panels/review-page.h"
#include "window/writer.h"

/* Its action "save-and-close" saves whatever is unsaved, and closes the window if that works. */
void scoria_add_save_controller(const ScoriaWriter *writer, const ScoriaReviewPage *review);
