/* A flame that no material draws: two crossed planes, each seen from both sides. */
#pragma once

#include "mesh/face.h"

/* The planes are seen through each other, and at their full glow would add up to white. */
#define STUDIO_CROSSED_PLANES_GLOW 0.35f

static inline bool studio_block_is_crossed_planes(const StudioBlock *block)
{
    return block->shape == STUDIO_SHAPE_FLAME && !studio_block_kind(block);
}

static inline void studio_crossed_planes_add(StudioPos pos, uint8_t block, GArray *faces)
{
    for (StudioSide side = 0; side < STUDIO_UPRIGHT_SIDE_COUNT; side++) {
        const vec3s across = glms_vec3_abs(studio_pos_to_vec3(studio_side_axes(side)->normal));
        const vec3s high = studio_vec3_along(glms_vec3_broadcast(0.5f), across, -0.5f);
        StudioFace face = studio_face_of_box(pos, block, side, glms_vec3_negate(high), high);
        face.takes_no_light = true;
        g_array_append_val(faces, face);
    }
}
