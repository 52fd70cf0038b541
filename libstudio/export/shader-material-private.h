/* The passes that a kind of material declares, as Godot's ShaderMaterials and their textures. */
#pragma once

#include "export/receipt-private.h"

typedef struct {
    const StudioMaterialKind *kind;
    const StudioShaderPass *first_pass;
    bool all_frames;

    /* How the materials refer to other files. A folder is empty or ends with a slash. */
    const char *shader_folder, *texture_folder, *texture_suffix;
    const char *variant; /* Follows the names of the textures and materials; may be empty. */
    bool named_after_art;

    /* Adds a texture, given its name with no folder or suffix. */
    void (*add_texture)(StudioBundle *bundle, const char *name, const StudioArtwork *artwork,
                        bool all_frames);
} StudioShaderMaterial;

/* The text of one pass. The files of all the passes must lie in one folder. */
GString *studio_shader_material_print(const StudioShaderMaterial *shaded,
                                      const StudioShaderPass *pass, StudioReceipt *receipt);

/* Appends a setting's own uniform to such a text, and carries the setting. */
void studio_shader_material_put_setting(GString *text, StudioReceipt *receipt,
                                        const StudioSetting *setting);

/* Adds the textures that those texts name, given the material that the receipt has written. */
void studio_shader_material_add_textures(const StudioShaderMaterial *shaded,
                                         const StudioMaterial *written, StudioBundle *bundle);
