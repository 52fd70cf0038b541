/* The settings that exports have fitted into an image's pixels. A PNG carries them as a line of
 * "KEY=VALUE" words, each value counted from the art as it was painted. */
#pragma once

#include "settings/settings.h"

/* A plain value. Zeroed, it holds nothing. */
typedef struct {
    bool has[STUDIO_SETTING_COUNT];
    double values[STUDIO_SETTING_COUNT];
} StudioBaked;

/* `mark` may be NULL. Words that this version does not understand are passed over. */
StudioBaked studio_baked_parse(const char *mark);

/* NULL if nothing is held. */
char *studio_baked_format(const StudioBaked *baked);

/* Whether the pixels stand for this value, as nearly as a mark records it. */
bool studio_baked_holds(const StudioBaked *baked, StudioSettingId id, double value);

/* Glow, tint and texture scale multiply what the pixels hold; other settings replace it. The first
 * gives the value to apply to the pixels so that they come to `total`, and the second undoes that.
 * A tint that is held cannot be taken out again. */
double studio_baked_remainder(const StudioBaked *baked, StudioSettingId id, double total);
double studio_baked_total(const StudioBaked *baked, StudioSettingId id, double applied);
