/* The shaders, textures and materials of a Godot project. */
#pragma once

#include "export/bundle.h"
#include "export/receipt-private.h"
#include "scene/nodes/block.h"

/* Adds materials/lava.tres, portal_nether.tres and portal_end.tres, and their shaders. */
void studio_godot_add_materials(StudioBundle *bundle, StudioReceipt *receipt);

/* Adds the textures that those name. */
void studio_godot_add_textures(StudioBundle *bundle, const StudioMaterial *material);

/* Returns the path of a block's material, which is added if it is an ordinary one. NULL if the
 * block is not to be seen. */
char *studio_godot_add_block_material(StudioBundle *bundle, const StudioBlock *block, int id,
                                      const StudioMaterial *material);
