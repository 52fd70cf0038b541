/* What is measured in the art of a material's first role. `inspect`, the material file and the
 * role's card in the window all show it from here. A material in whose art nothing is measured has
 * no such part, and any member may be NULL. Texts are translated. */
#pragma once

#include "settings/material.h"

#include <json-glib/json-glib.h>

typedef struct StudioMaterialFigures {
    /* Adds members for `inspect --json` and for the material file's "calibration". All materials
     * share that object, so no two may use the same key. */
    void (*add_numbers)(const StudioArtwork *artwork, JsonObject *numbers);

    /* Adds the same in words for `inspect`: a line each, without its line break. */
    void (*add_lines)(const StudioArtwork *artwork, GStrvBuilder *lines);

    /* Adds a sentence for each thing in the art that the client draws in a surprising way. */
    void (*add_warnings)(const StudioArtwork *artwork, GStrvBuilder *warnings);

    /* A picture for the role's card, such as a measured ramp, and the words under it. They take
     * the material so that they can follow its sliders. Give both or neither. */
    StudioImage *(*draw_picture)(const StudioMaterial *material, int width, int height);
    char *(*write_caption)(const StudioMaterial *material);
} StudioMaterialFigures;

/* Never NULL: every member is NULL for a role in which nothing is measured. */
const StudioMaterialFigures *studio_role_get_figures(const StudioRole *role);

/* Everything to warn of in a role's art: its shape, its sidecar, and what its material finds. */
GStrv studio_role_list_warnings(const StudioRole *role, const StudioArtwork *artwork);
