/* What a kind of material declares, so that every exporter can write it without knowing it. Its art
 * needs no declaring: a pack gets each role's image, if it is the artist's, under the name that
 * data/texture-names.ini gives it in the game. A setting that nothing here takes is not written,
 * and is listed as not carried. materials/end/exports.c is the shortest example. */
#pragma once

#include "scene/scene.h"

struct StudioBundle;  /* export/bundle.h */
struct StudioReceipt; /* export/receipt-private.h */

/* A further texture uniform. How a texture is filtered is for the shader's own hints to say, so a
 * shader that reads its art in two ways declares a second uniform for it. */
typedef struct {
    const char *uniform;

    /* An optional role, whose art the uniform takes once there is some, and the word that is added
     * to that texture's file name. Without them it takes the same texture as albedo_tex. */
    const StudioRole *role;
    const char *name;
} StudioSampler;

/* A Godot shader with values for its uniforms, which becomes NAME.tres. The shader must have
 * `albedo_tex`, which takes the art of the kind's first role, and `preview_time`. */
typedef struct StudioShaderPass StudioShaderPass;
struct StudioShaderPass {
    /* Goanna has the shader as shaders/NAME.gdshader. Scoria's own, for a Godot project, is
     * shaders/materials/KIND/NAME.gdshader. The first pass's name is also the texture's. */
    const char *name;

    const StudioSampler *const *samplers; /* Ends with NULL; or NULL. */

    /* Writes the uniforms that are not just one setting's value, such as measured ones, with
     * export/godot-text-private.h. It carries the settings that they depend on through the receipt,
     * and only then reads receipt->written. Or NULL. */
    void (*put_uniforms)(GString *text, struct StudioReceipt *receipt);

    /* The settings whose values go as they are into their `uniform`; ends with NULL, or is NULL.
     * For Scoria's own shaders leave it out: they get each of the kind's that they declare. */
    const StudioSetting *const *settings;

    const StudioShaderPass *next_pass; /* Drawn on the same mesh; or NULL. */
    int render_priority;               /* Of two blended passes, the lower is drawn first. */
};

/* Why an export leaves a setting out, where there is more to say than that it has no place. */
typedef struct {
    const StudioSetting *setting;
    const char *reason; /* Untranslated. */
} StudioOmission;

/* For Goanna's developers: materials for its own shaders, with the first frame of the art. */
typedef struct {
    StudioShaderPass pass;
    const StudioOmission *const *omissions; /* Ends with NULL; or NULL. */

    /* Adds any other files, and takes the settings in them through the receipt. Or NULL. */
    void (*add_files)(struct StudioBundle *bundle, struct StudioReceipt *receipt);
} StudioGoannaExport;

/* For a Godot project, in which the faces of the kind's blocks get the first pass, with their UVs.
 * A block that shows its own texture in place of the role's art gets materials of its own. */
typedef struct {
    StudioShaderPass pass;
    const StudioOmission *const *omissions; /* Ends with NULL; or NULL. */

    /* The texture is a Texture2DArray with a layer for each frame, not just the first frame. */
    bool all_frames;

    /* For a kind that needs other vertices than the faces' corners: one mesh from an array of all
     * its StudioFace, made with export/godot-mesh-private.h. Or NULL. */
    GString *(*mesh_new)(const StudioScene *scene, const GArray *faces);
} StudioGodotExport;

typedef struct StudioMaterialExports {
    StudioGoannaExport goanna;
    StudioGodotExport godot;

    /* For the main material alone, whose tuning a pack carries in its pixels. */
    const struct StudioMaterialFitting *fitting; /* export/material-fitting.h */
} StudioMaterialExports;
