/* Between a scene's blocks and the nodes of a game. */
#pragma once

#include "scene/scene.h"

/* Suggests the game that has most of the nodes that the scene's blocks follow. The material's
 * own suggestion wins a tie, and stands if it comes from a game's folder. Art that came from
 * another game keeps it over Minetest Game, whose names the others' artists build with too. */
void studio_scene_suggest_game(const StudioScene *scene, StudioMaterial *material);

/* studio_scene_apply_profile() for the material's game. Then each block that names a known node,
 * and was read from a schematic or defines nothing that the node does not, takes the node's shape,
 * opacity, light and liquid rules. A schematic in which nothing gives light is shown by day. */
void studio_scene_apply_game(StudioScene *scene, const StudioMaterial *material);

/* These give a translated sentence to free, or NULL if there is nothing to say. */

/* On the blocks from a schematic that neither a game nor Scoria knows. */
char *studio_scene_describe_unknown(const StudioScene *scene, const StudioMaterial *material);

/* On the blocks in use that a schematic for the material's game holds under other names, and on
 * those of the artist's own that the game lacks. It looks at every cell. */
char *studio_scene_describe_substitutes(const StudioScene *scene, const StudioMaterial *material);
