/* Adds up the memory that a frame will take, before it is taken. Buffers and textures count in
 * full, since the software driver keeps them in main memory. */
#pragma once

#include "render/costs.h"
#include "render/pass.h"

/* The size to which textures must be reduced for all of a frame's to fit. */
size_t studio_budget_most_texels(const StudioPass *pass);

/* With what does not depend on the camera: pixels, artwork and cells. */
StudioBudget studio_budget_begin(const StudioPass *pass);

void studio_budget_add_chunk(StudioBudget *budget, StudioChunkBytes bytes);

/* What is left, or 0. */
size_t studio_budget_room(const StudioBudget *budget);

/* Refuses a budget that is overspent, by the name of its largest cost. */
bool studio_budget_check(const StudioBudget *budget, GError **error);
