/* The settings that exports have fitted into an image's pixels. A PNG carries them as a line of
 * "KEY=VALUE" words, each value counted from the art as it was painted. */
#pragma once

#include "settings/material.h"

/* Zeroed, it holds nothing. */
typedef StudioValues StudioBaked;

/* `mark` may be NULL. Words that this version does not understand are passed over. */
StudioBaked studio_baked_parse(const char *mark);

/* NULL if nothing is held. */
char *studio_baked_format(const StudioBaked *baked);

/* Whether the pixels stand for this value, as nearly as a mark records it. */
bool studio_baked_holds(const StudioBaked *baked, const StudioSetting *setting, double value);
