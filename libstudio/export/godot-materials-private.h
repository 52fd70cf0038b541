/* The shaders, textures and materials of a Godot project. */
#pragma once

#include "export/bundle.h"
#include "export/receipt-private.h"
#include "scene/nodes/block.h"

/* Adds a material and a shader for each pass of each kind. */
void studio_godot_add_materials(StudioBundle *bundle, StudioReceipt *receipt);

/* `variant` is empty for those. */
char *studio_godot_material_path(const StudioShaderPass *pass, const char *variant);

/* Adds the textures that those name. */
void studio_godot_add_textures(StudioBundle *bundle, const StudioMaterial *material);

/* The path of the material for a block that a kind takes: the kind's, or one that is added here if
 * the block shows its own texture. */
char *studio_godot_choose_kind_material(StudioBundle *bundle, const StudioBlock *block, int id,
                                        const StudioMaterial *material);

/* Adds the material of an ordinary block, and returns its path. NULL if the block is not to be
 * seen. */
char *studio_godot_add_block_material(StudioBundle *bundle, const StudioBlock *block, int id,
                                      const StudioMaterial *material);
