/* A struct's fields as members of a JSON object. */
#pragma once

#include "base/json-private.h"
#include "scene/nodes/block.h"

/* Fields that the object lacks are left as they are. A member that is neither a field nor among the
 * NULL-terminated `other_keys` is refused. */
bool studio_fields_read_json(const StudioField *fields, void *record, JsonObject *object,
                             const char *const *other_keys, const StudioPalette *palette,
                             GError **error);

/* Leaves out what is not set, and what equals the member of `defaults` unless that is NULL. */
void studio_fields_write_json(const StudioField *fields, const void *record, const void *defaults,
                              JsonObject *object, const StudioPalette *palette);
