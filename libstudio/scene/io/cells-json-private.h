/* The cells of a scene file: a zlib stream in base64, of planes. A plane holds one field of every
 * cell, a byte each, which compresses far better than cell by cell. */
#pragma once

#include "base/json-private.h"
#include "scene/scene.h"

/* These use the object's "cells". A scene that is read into must have its blocks. */
bool studio_cells_read_member(JsonObject *object, StudioScene *scene, GError **error);
void studio_cells_write_member(JsonObject *object, const StudioWorld *world);

/* The same for any planes, which have `size` bytes in all. Writing frees `planes`. */
GBytes *studio_planes_read(JsonObject *object, size_t size, GError **error);
void studio_planes_write_take(JsonObject *object, uint8_t *planes, size_t size);
