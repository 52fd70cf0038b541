#include "scene/nodes/field.h"

#include "base/error.h"
#include "base/number.h"
#include "config.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <stdint.h>

double studio_field_get(const StudioField *field, const void *record)
{
    const void *member = (const char *)record + field->offset;
    switch (field->type) {
    case STUDIO_FIELD_NUMBER:
        return *(const float *)member;
    case STUDIO_FIELD_SWITCH:
        return *(const bool *)member;
    case STUDIO_FIELD_BLOCK:
        return *(const uint8_t *)member;
    default:
        return *(const int *)member;
    }
}

void studio_field_set(const StudioField *field, void *record, double value)
{
    void *member = (char *)record + field->offset;
    switch (field->type) {
    case STUDIO_FIELD_NUMBER:
        *(float *)member = (float)value;
        break;
    case STUDIO_FIELD_SWITCH:
        *(bool *)member = value != 0;
        break;
    case STUDIO_FIELD_BLOCK:
        *(uint8_t *)member = (uint8_t)value;
        break;
    default:
        *(int *)member = (int)value;
    }
}

bool studio_fields_equal(const StudioField *fields, const void *a, const void *b)
{
    for (const StudioField *field = fields; field->key; field++)
        if (studio_field_get(field, a) != studio_field_get(field, b))
            return false;
    return true;
}

bool studio_field_check(const StudioField *field, double value, GError **error)
{
    const bool in_range = value >= field->min && value <= field->max;
    if (field->type == STUDIO_FIELD_INTEGER && !(in_range && value == floor(value)))
        return studio_fail(error, STUDIO_ERROR_INVALID,
                           _("“%s” must be a whole number from %d to %d"), field->key,
                           (int)field->min, (int)field->max);
    if (field->type == STUDIO_FIELD_NUMBER && !in_range)
        return studio_fail(error, STUDIO_ERROR_INVALID, _("“%s” must be a number from %s to %s"),
                           field->key, studio_number_format(field->min).text,
                           studio_number_format(field->max).text);
    return true;
}
