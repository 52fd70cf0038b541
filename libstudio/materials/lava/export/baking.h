/* Which of the lava's settings a fit bakes into its pixels. */
#pragma once

#include "export/fit.h"
#include "export/receipt-private.h"
#include "materials/lava/export/baked.h"

/* The settings that a fit of the receipt's material puts into the lava's pixels, as totals. Each
 * setting that pixels could stand for is reported. */
StudioBaked studio_baking_of(const StudioFit *fit, StudioReceipt *receipt);
