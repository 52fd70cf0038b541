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

/* Glow, tint and texture scale multiply what the pixels hold; other settings replace it. The first
 * gives the value to apply to the pixels so that they come to `total`, and the second undoes that.
 * A tint that is held cannot be taken out again. */
double studio_baked_remainder(const StudioBaked *baked, const StudioSetting *setting, double total);
double studio_baked_total(const StudioBaked *baked, const StudioSetting *setting, double applied);

/* If an export has fitted settings into the lava's pixels, resets those, so that they do not count
 * twice. Returns a translated sentence if that changed anything, else NULL. */
char *studio_material_reset_baked(StudioMaterial *material);

/* Sets a value that counts from the lava as it was painted. What an export has already fitted into
 * its pixels is taken off, so the glow that remains to apply may be past the setting's range. */
void studio_material_ask(StudioMaterial *material, const StudioSetting *setting, double total);

/* What the lava's pixels and the setting come to together, counted the same way. */
double studio_material_get_total(const StudioMaterial *material, const StudioSetting *setting);

/* Whether the value that was chosen is one that the lava's pixels already hold. */
bool studio_material_repeats_baked(const StudioMaterial *material, const StudioSetting *setting);
