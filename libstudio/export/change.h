/* What an export does with each thing that the artist changed. */
#pragma once

#include "settings/setting.h"

typedef enum {
    STUDIO_CARRIED,
    STUDIO_APPROXIMATED,
    STUDIO_NOT_CARRIED,
} StudioCarriage;

/* Something that the artist changed. */
typedef struct {
    const char *key; /* A setting's, or that of a role which no client reads. */
    char *label;     /* Translated, with its group. */
    StudioCarriage carriage;
    const char *reason; /* Translated. */
} StudioChange;

/* Indexed by StudioCarriage, and ends with a NULL name. */
const StudioChoice *studio_carriages(void);

/* As a translated line: "lava.tint: Approximated. Fitted into the colours." */
char *studio_change_describe(const StudioChange *change);
