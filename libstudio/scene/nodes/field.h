/* Describes the members of a plain struct, such as a block or a layer of rock. The file's keys, the
 * rules and the window's forms all come from one table of these, which ends with a NULL key. */
#pragma once

#include "settings/setting.h"

#include <stddef.h>

typedef enum {
    STUDIO_FIELD_INTEGER, /* int */
    STUDIO_FIELD_NUMBER,  /* float */
    STUDIO_FIELD_SWITCH,  /* bool */
    STUDIO_FIELD_CHOICE,  /* An enum that indexes the choices. */
    STUDIO_FIELD_COLOR,   /* uint32_t, sRGB 0xRRGGBB. */
    STUDIO_FIELD_BLOCK,   /* uint8_t, an id in the scene's palette. A file gives the name. */
} StudioFieldType;

/* Label and help are untranslated: pass them to studio_setting_translate(). */
typedef struct StudioField {
    const char *key;
    const char *label;
    const char *help;
    size_t offset; /* Of the member in its struct, which the functions call the record. */
    StudioFieldType type;
    float min, max;
    float slide_min, slide_max; /* The useful part of the range; both 0 for no slider. */
    const StudioChoice *choices;
    int part;      /* From 1, for fields that follow each other and share a key as a list. */
    bool optional; /* 0 means that it is not set, and is never written. */
} StudioField;

double studio_field_get(const StudioField *field, const void *record);
void studio_field_set(const StudioField *field, void *record, double value);
bool studio_fields_equal(const StudioField *fields, const void *a, const void *b);

/* Refuses, by the field's key, a number that is out of range. */
bool studio_field_check(const StudioField *field, double value, GError **error);
