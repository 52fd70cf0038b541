/* Reviews as one HTML page that holds its own pictures, runs no script and fetches nothing. */
#pragma once

#include "base/door.h"
#include "review/review.h"

/* Takes an array of StudioReview. Several get a contact sheet. */
GBytes *studio_report_new(const GPtrArray *reviews);

/* The door to a folder with the page in it, as index.html. */
StudioDoor *studio_report_door_new(const char *folder);

/* Writes the page there, and commits. */
bool studio_report_write(const GPtrArray *reviews, StudioDoor *door, GError **error);
