/* Bounds the memory that the images in a material or a scene file may take. A flat PNG unpacks to
 * many thousand times its size, so the limit on a file's size does not. */
#pragma once

#include "base/json-private.h"

/* Refuses a document whose images, wherever they are in it, have too many pixels together. It goes
 * by their headers and decodes nothing. The limit grows with the images' size in bytes, so large
 * painted art passes and a small file cannot take much memory. */
bool studio_embedded_images_check(JsonObject *document, GError **error);
