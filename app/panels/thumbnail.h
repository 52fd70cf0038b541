/* Small pictures of artwork that keep its pixels crisp. */
#pragma once

#include "studio.h"

#include <gtk/gtk.h>

/* An empty square, `size` pixels wide. */
GtkWidget *scoria_thumbnail_new(int size);

/* Shows a frame of the artwork. */
void scoria_thumbnail_set_frame(GtkImage *thumbnail, const StudioArtwork *artwork, int frame);
void scoria_thumbnail_set_image(GtkImage *thumbnail, const StudioImage *image);

/* A point-sampled square copy of a frame. */
StudioImage *scoria_sample_frame(const StudioArtwork *artwork, int frame, int size);
