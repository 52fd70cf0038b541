/* The four exports, and what each of them carries. */
#pragma once

#include "export/bundle.h"
#include "export/fit.h"

typedef enum {
    STUDIO_EXPORT_PACK,     /* For Goanna's players: a Luanti texture pack. */
    STUDIO_EXPORT_GOANNA,   /* For the game's developers: materials for its shaders. */
    STUDIO_EXPORT_GODOT,    /* For any Godot 4 game: a project with the scene. */
    STUDIO_EXPORT_MATERIAL, /* For Scoria and any renderer. */
} StudioExportFormat;

typedef struct {
    StudioExportFormat format;
    StudioFrame frame; /* Only the Godot project uses more than its material. */
    StudioFit fit;     /* For a pack's lava. Any other lava in it is fitted as the pack is built. */
    StudioProgress *progress; /* Of those further fits; may be NULL. */
} StudioExport;

typedef enum {
    STUDIO_CARRIED,
    STUDIO_APPROXIMATED,
    STUDIO_NOT_CARRIED,
} StudioCarriage;

/* Something that the artist changed. */
typedef struct {
    const char *key; /* A setting's, or "lava_mask". */
    char *label;     /* Translated, with its group. */
    StudioCarriage carriage;
    const char *reason; /* Translated. */
} StudioChange;

/* Both are indexed by their enum, and end with a NULL name. */
const StudioChoice *studio_export_formats(void);
const StudioChoice *studio_carriages(void);

/* An array of StudioChange. */
GArray *studio_export_list_changes(const StudioExport *export);

StudioBundle *studio_export_build(const StudioExport *export, GError **error);
