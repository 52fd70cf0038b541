/* The push that a blast gives to debris. It waits in each cell's timer until the simulation takes
 * it up: x and z as four signed bits each, from −1 to 1 cell a tick. */
#pragma once

#include "base/maths.h"

#include <stdint.h>

static inline uint8_t studio_push_encode(vec3s push)
{
    return (uint8_t)((lroundf(push.x * 7) & 15) << 4 | (lroundf(push.z * 7) & 15));
}

static inline vec3s studio_push_decode(uint8_t timer)
{
    return studio_vec3((float)(((timer >> 4) ^ 8) - 8) / 7, 0, (float)(((timer & 15) ^ 8) - 8) / 7);
}
