/* Reviews as one HTML page that holds its own pictures, runs no script and fetches nothing. */
#pragma once

#include "review/review.h"

/* Takes an array of StudioReview. Several get a contact sheet. */
GBytes *studio_report_new(const GPtrArray *reviews);
