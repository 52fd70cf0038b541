/* What an artist tunes: the artwork and a value for every setting. Copies are cheap and share
 * nothing that can change, so a copy serves as a snapshot for undo or for another thread. */
#pragma once

#include "image/artwork.h"
#include "pack/slots.h"
#include "settings/game.h"
#include "settings/settings.h"

typedef enum {
    STUDIO_ROLE_LAVA,
    STUDIO_ROLE_LAVA_FLOWING, /* Optional, and never drawn: it colours flowing cells' lamps. */
    STUDIO_ROLE_NETHER,
    STUDIO_ROLE_END,
    STUDIO_ROLE_LAVA_MASK, /* Optional, and unknown to the game: white is crust, black melt. */
    STUDIO_ROLE_COUNT
} StudioRole;

/* A role's key and label are those of the slot with its number. */
typedef struct {
    const char *use;     /* What the game reads from the image; untranslated. */
    const char *builtin; /* The art that a new material has; NULL for an optional role. */
} StudioRoleInfo;

/* The second built-in lava, for studio_artwork_new_builtin(). */
#define STUDIO_MOLTEN_LAVA "lava-molten"

typedef struct StudioMaterial StudioMaterial;

/* The built-in art with the game's values. */
StudioMaterial *studio_material_new(void);
StudioMaterial *studio_material_copy(const StudioMaterial *material);
void studio_material_free(StudioMaterial *material);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StudioMaterial, studio_material_free)

const StudioRoleInfo *studio_role(StudioRole role);

/* The role that an image's file name suggests. False if the name leaves it unclear. */
bool studio_role_guess(const char *name, StudioRole *role);

/* For where nobody can be asked: a portal if the file is named like one, else lava. */
StudioRole studio_role_assume(const char *path);

/* Takes a reference of its own. NULL is the built-in art, or empties an optional role. */
void studio_material_set_artwork(StudioMaterial *material, StudioRole role, StudioArtwork *artwork);

/* As the artist gave it; NULL for an empty optional role. Borrowed. */
StudioArtwork *studio_material_get_artwork(const StudioMaterial *material, StudioRole role);

/* As the game uses it: reduced for the graphics tier, and never NULL. Borrowed. */
StudioArtwork *studio_material_get_drawn(const StudioMaterial *material, StudioRole role);

/* The art whose luminance the crust range applies to: the drawn lava, or what stands for a mask. */
StudioArtwork *studio_material_get_heat(const StudioMaterial *material);

/* Whether the role has no art of the artist's. */
bool studio_material_is_builtin(const StudioMaterial *material, StudioRole role);

/* How long the role's strip lasts in Luanti. */
double studio_material_get_loop(const StudioMaterial *material, StudioRole role);

/* The profile that applies until one is set by hand. */
void studio_material_suggest_profile(StudioMaterial *material, StudioProfileId profile);

double studio_material_get(const StudioMaterial *material, StudioSettingId id);

/* What the game would use, and what a reset returns to. */
double studio_material_get_default(const StudioMaterial *material, StudioSettingId id);

/* Whether the value was chosen, and so no longer follows the default. */
bool studio_material_is_set(const StudioMaterial *material, StudioSettingId id);

/* The value must be one that the setting accepts. */
void studio_material_set(StudioMaterial *material, StudioSettingId id, double value);
void studio_material_reset(StudioMaterial *material, StudioSettingId id);

/* Takes over another material's choices in a set of groups, each 1 << its StudioGroup. Without
 * another material they are reset. */
void studio_material_adopt(StudioMaterial *material, const StudioMaterial *other, unsigned groups);

/* If an export has fitted settings into the lava's pixels, resets those, so that they do not count
 * twice. Returns a translated sentence if that changed anything, else NULL. */
char *studio_material_reset_baked(StudioMaterial *material);

/* Sets a value that counts from the lava as it was painted. What an export has already fitted into
 * its pixels is taken off, so the glow that remains to apply may be past the setting's range. */
void studio_material_ask(StudioMaterial *material, StudioSettingId id, double total);

/* What the lava's pixels and the setting come to together, counted the same way. */
double studio_material_get_total(const StudioMaterial *material, StudioSettingId id);

/* Whether the value that was chosen is one that the lava's pixels already hold. */
bool studio_material_repeats_baked(const StudioMaterial *material, StudioSettingId id);

/* Asks for "KEY=VALUE". A failure changes nothing. */
bool studio_material_assign(StudioMaterial *material, const char *assignment, GError **error);

/* For the art of studio_material_get_heat(). */
StudioCrust studio_material_get_crust(const StudioMaterial *material);

/* The name of the profile if it was set by hand, else NULL. */
const char *studio_material_get_chosen_game(const StudioMaterial *material);
const StudioProfile *studio_material_get_profile(const StudioMaterial *material);
const StudioTier *studio_material_get_tier(const StudioMaterial *material);

/* The most costly work needed to go from drawing one material to drawing the other. */
StudioRedo studio_material_compare(const StudioMaterial *a, const StudioMaterial *b);

/* Whether the same values were chosen. Artwork and the view settings play no part. */
bool studio_material_same_tuning(const StudioMaterial *a, const StudioMaterial *b);

static inline float studio_material_get_float(const StudioMaterial *material, StudioSettingId id)
{
    return (float)studio_material_get(material, id);
}

/* For an integer, a choice or a colour. */
static inline int studio_material_get_int(const StudioMaterial *material, StudioSettingId id)
{
    return (int)studio_material_get(material, id);
}

static inline bool studio_material_get_bool(const StudioMaterial *material, StudioSettingId id)
{
    return studio_material_get(material, id) != 0;
}

/* Whether the value differs from the game's. */
static inline bool studio_material_is_tuned(const StudioMaterial *material, StudioSettingId id)
{
    return studio_material_get(material, id) != studio_material_get_default(material, id);
}

/* The melt's brightness, with its light level taken in. */
static inline float studio_material_get_emission(const StudioMaterial *material)
{
    return studio_emission_energy(studio_material_get_float(material, STUDIO_LAVA_EMISSION),
                                  studio_material_get_int(material, STUDIO_LAVA_LIGHT_LEVEL));
}

/* If not, its glowing liquids are drawn as ordinary ones. */
static inline bool studio_material_makes_lava(const StudioMaterial *material)
{
    return studio_material_get_int(material, STUDIO_LAVA_LIGHT_LEVEL) >=
           STUDIO_LAVA_MIN_LIGHT_LEVEL;
}
