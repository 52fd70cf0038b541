/* The flame's image and settings, and what they come to for one block. */
#pragma once

#include "scene/nodes/block.h"

extern const StudioRole studio_fire_role;
extern const StudioGroup studio_flame_group;
extern const StudioSetting *const studio_flame_settings[];

extern const StudioSetting studio_flame_heat_low;
extern const StudioSetting studio_flame_heat_high;
extern const StudioSetting studio_flame_energy;

/* What the shaders are given. */
typedef struct {
    StudioArtwork *artwork; /* Borrowed from the block or the material. */
    vec2s heat_range;       /* Linear luminance: the coolest flame, and the hottest. */
    vec3s core, tip;        /* The ramp's colours, decoded for the second time. */
    float energy;
} StudioFlameLook;

/* For the role's art on the game's own fire. The range is the art's unless it has been set. */
StudioFlameLook studio_flame_look_of_role(const StudioMaterial *material);

/* For a flame among a scene's blocks. As in Goanna, blocks that show the same art all burn as
 * brightly as the brightest of them. */
StudioFlameLook studio_flame_look_of_block(const StudioMaterial *material,
                                           const StudioPalette *palette, uint8_t id);
