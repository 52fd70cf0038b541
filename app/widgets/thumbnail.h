/* Small pictures of artwork that keep its pixels crisp. */
#pragma once

#include "internal.h"

#include <gtk/gtk.h>

/* An empty square, `size` pixels wide. */
GtkWidget *scoria_thumbnail_new(int size);

void scoria_thumbnail_show(GtkImage *thumbnail, const StudioArtwork *artwork, StudioMoment moment);

void scoria_thumbnail_set_image(GtkImage *thumbnail, const StudioImage *image);
