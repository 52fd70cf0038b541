/* The artist's images and where each comes from: a pack, lone files, or both. A kit is immutable
 * and reference counted. To follow a change on disk, load its recipe again. */
#pragma once

#include "pack/pack.h"
#include "settings/material.h"

enum {
    STUDIO_KIT_MAX_MEGAPIXELS = 320 /* Of all its images together. */
};

typedef enum {
    STUDIO_ORIGIN_FOUND,   /* Whatever the pack has for the slot, if anything. */
    STUDIO_ORIGIN_IN_PACK, /* The pack's file at `path`. */
    STUDIO_ORIGIN_FILE,    /* The lone file at `path`. */
    STUDIO_ORIGIN_NONE,    /* Nothing, whatever the pack has. */
} StudioOriginKind;

typedef struct {
    StudioOriginKind kind;
    const char *path;
} StudioOrigin;

/* A plain value whose strings are borrowed. Zeroed, it describes an empty kit. */
typedef struct {
    const char *pack; /* The path of a folder or zip, or NULL. */
    const char *game; /* The profile whose file names come first, or NULL for the pack's own. */
    StudioOrigin origins[STUDIO_SLOT_COUNT];
} StudioRecipe;

typedef struct {
    char *path; /* Of the lone file, or in the pack; NULL if the slot has no image. */
    bool in_pack;
    StudioArtwork *artwork; /* NULL if there is no image, or it has never been read. */
    StudioArtwork *first;   /* The artwork as it was when first opened. */
    char *problem;          /* Why the file cannot be read now. Any artwork is then stale. */
    char *note;             /* On what a client or Minecraft makes of the file, or NULL. */
    bool note_is_fault; /* Whether the pack's own players will not see the art as it is meant. */
    GBytes *file, *sidecar; /* What the artwork was decoded from. */
} StudioKitSlot;

typedef struct {
    StudioRecipe recipe; /* Its strings belong to the kit. */
    StudioPack *pack;    /* Or NULL. */
    char *problem;       /* Why the recipe's pack cannot be read now, or NULL. */
    StudioKitSlot slots[STUDIO_SLOT_COUNT];
    StudioWatch *watch; /* Everything on disk that the kit was made from. */
    GStringChunk *strings;
} StudioKit;

/* A copy whose strings are kept in `strings`. */
StudioRecipe studio_recipe_copy(const StudioRecipe *recipe, GStringChunk *strings);

/* Never fails: what cannot be read has a problem instead. Images that `earlier`, which may be
 * NULL, has already read are not decoded again, and stay in use if their files are now broken. */
StudioKit *studio_kit_load(const StudioRecipe *recipe, const StudioKit *earlier);

/* Both accept NULL. */
StudioKit *studio_kit_ref(StudioKit *kit);
void studio_kit_unref(StudioKit *kit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StudioKit, studio_kit_unref)

/* Fails if the pack, a role's image, or any image that was chosen by hand cannot be read. */
bool studio_kit_check(const StudioKit *kit, GError **error);

/* Whether the path leads to a file that the kit was made from, which nothing may write over. */
bool studio_kit_holds(const StudioKit *kit, const char *path);

/* What to call a material that has this kit's art: the pack's title, or an image's name. */
char *studio_kit_title(const StudioKit *kit, const StudioMaterial *material);

/* The same in any language, to go into a file, and less the suffix of a file's name. */
char *studio_kit_fixed_title(const StudioKit *kit, const StudioMaterial *material);

/* Gives the material the kit's artwork, and the pack's game as its default profile unless the
 * material keeps its own lava. A role that the kit leaves empty keeps its art, unless that came
 * from `earlier`, which may be NULL. */
void studio_kit_apply(const StudioKit *kit, const StudioKit *earlier, StudioMaterial *material);

/* The same for a material from elsewhere, whose flowing strip and mask go with its lava. */
void studio_kit_apply_afresh(const StudioKit *kit, StudioMaterial *material);

/* A translated sentence if there is a pack and it has nothing for the slot, else NULL. */
char *studio_kit_explain_absence(const StudioKit *kit, int slot);
