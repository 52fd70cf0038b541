/* Artwork embedded in a material or scene file: its base name, its PNG and any timing. */
#pragma once

#include "base/json-private.h"
#include "image/artwork.h"

/* Leaves *artwork alone when the member is absent; else the caller owns it. */
bool studio_artwork_read_member(JsonObject *object, const char *key, StudioArtwork **artwork,
                                GError **error);

/* Writes nothing for NULL. */
void studio_artwork_write_member(JsonObject *object, const char *key, const StudioArtwork *artwork);
