#include "scene/generate/cave-private.h"

#include "scene/voxels/noise.h"

enum {
    FLOOR = 1, /* The top cell of level ground. */
    TORCH_ON_FLOOR = 1,
};

static const vec3s middle = {{0, 4, 1}};

/* A repeatable sequence of random numbers. The order of the draws decides every seed's cave. */
typedef struct {
    int seed, drawn;
} Random;

static float random_float(Random *draws, float from, float to)
{
    return studio_mix(from, to,
                      studio_random_at(studio_pos(draws->drawn++, 0, 0), (uint32_t)draws->seed));
}

static int random_int(Random *draws, int from, int to_inclusive)
{
    return from + (int)random_float(draws, 0, (float)(to_inclusive - from + 1));
}

static vec3s random_vec3(Random *draws, vec3s from, vec3s to)
{
    for (int axis = 0; axis < 3; axis++)
        from.raw[axis] = random_float(draws, from.raw[axis], to.raw[axis]);
    return from;
}

static StudioPos random_pos(Random *draws, StudioPos from, StudioPos to)
{
    for (int axis = 0; axis < 3; axis++)
        from.raw[axis] = random_int(draws, from.raw[axis], to.raw[axis]);
    return from;
}

#define AT studio_pos
#define V studio_vec3

StudioCavePlan studio_cave_plan(const StudioGeology *geology)
{
    Random draws = {.seed = geology->seed};
    StudioCavePlan plan = {.blocks = geology->cave,
                           .seed = geology->seed,
                           .mirror = random_float(&draws, 0, 1) < 0.5f ? 1 : -1};
    plan.radii = random_vec3(&draws, V(11.5f, 7.5f, 11), V(14, 10.5f, 13));
    StudioBox *springs = plan.springs;
    springs[0].min = random_pos(&draws, AT(-2, 6, -10), AT(1, 9, -9));
    springs[0].max = studio_pos_add(springs[0].min, AT(random_int(&draws, 1, 2), 0, 1));
    springs[1].min = random_pos(&draws, AT(6, 3, -8), AT(8, 7, -6));
    springs[1].max = studio_pos_add(springs[1].min, AT(0, 0, 1));
    const vec3s lip = studio_pos_to_vec3(springs[0].max);
    plan.pool_radii = random_vec3(&draws, V(4, 1, 5), V(6.5f, 1, 7));
    plan.pool = V(lip.x + random_float(&draws, -2, 1), 0,
                  lip.z + plan.pool_radii.z + random_float(&draws, 0, 1.5f));
    plan.frame.min = random_pos(&draws, AT(-10, FLOOR, -6), AT(-9, FLOOR + 1, -3));
    plan.frame.max = studio_pos_add(plan.frame.min, AT(3, 4, 0));
    plan.torches[0] = studio_pos_add(plan.frame.min, random_pos(&draws, AT(0, 2, 3), AT(0, 2, 4)));
    plan.torches[1] = random_pos(&draws, AT(7, FLOOR + 2, 0), AT(8, FLOOR + 3, 2));
    plan.eye = random_vec3(&draws, V(-2, 5, 10), V(2.5f, 6.5f, 11));
    plan.target = V(0.2f * lip.x - 0.8f, 4.3f, -3);
    plan.passages[0] = random_vec3(&draws, V(18, 3, -9), V(19, 6, -2));
    plan.passages[1] = random_vec3(&draws, V(-14, 7, -19), V(-8, 10, -16));
    plan.passages[2] = random_vec3(&draws, V(-19, 3, 2), V(-19, 5, 12));
    plan.pillars[0] = random_vec3(&draws, V(9, -0.4f, -3), V(11, 1.1f, -1));
    plan.pillars[1] = random_vec3(&draws, V(-5.5f, -0.8f, -8), V(-4, 0.9f, -6));
    plan.pillars[2] = random_vec3(&draws, V(-10, -0.6f, 5), V(-8, 1.2f, 8));
    return plan;
}

StudioBox studio_cave_bounds(void)
{
    return (StudioBox){{{-22, -1, -22}}, {{22, 20, 22}}};
}

StudioCamera studio_cave_camera(const StudioCavePlan *plan)
{
    const vec3s mirror = V((float)plan->mirror, 1, 1);
    return (StudioCamera){.eye = glms_vec3_mul(plan->eye, mirror),
                          .target = glms_vec3_mul(plan->target, mirror),
                          .fov = 60};
}

/* Roughly from −1 to 1, with features of this size. Each value of `which` gives an unrelated noise.
 */
static float noise_3d(const StudioCavePlan *plan, StudioPos pos, vec3s size, int which)
{
    return studio_noise_at(&(StudioNoise){.dimensions = 3,
                                          .seed = plan->seed * 16 + 2 * which,
                                          .octaves = 2,
                                          .persistence = 0.5f,
                                          .spread = size},
                           pos);
}

static float noise_2d(const StudioCavePlan *plan, StudioPos pos, float size, int which)
{
    return noise_3d(plan, AT(pos.x, 0, pos.z), V(size, 1, size), which);
}

static float distance_to_line(vec3s point, vec3s from, vec3s to)
{
    const vec3s way = glms_vec3_sub(to, from);
    const float along = glms_vec3_dot(glms_vec3_sub(point, from), way) / glms_vec3_norm2(way);
    return glms_vec3_distance(point, studio_vec3_along(from, way, studio_saturate(along)));
}

static float distance_to(vec3s point, StudioBox box)
{
    return studio_distance_to_box(point, studio_pos_to_vec3(box.min), studio_pos_to_vec3(box.max));
}

/* The cells down which the lava falls. */
static StudioBox fall_of(StudioBox spring)
{
    return (StudioBox){{{spring.min.x, FLOOR, spring.max.z + 1}},
                       {{spring.max.x, spring.max.y, spring.max.z + 1}}};
}

/* In nodes from the pool's edge, and negative within it. */
static float shore_distance(const StudioCavePlan *plan, StudioPos pos)
{
    const vec3s point = V((float)pos.x, 0, (float)pos.z);
    const float round =
        (glms_vec3_norm(glms_vec3_div(glms_vec3_sub(point, plan->pool), plan->pool_radii)) - 1) *
        plan->pool_radii.x;
    const vec3s level = V(point.x, (float)plan->frame.min.y, point.z);
    float shore = round + 2 * noise_2d(plan, pos, 5, 0);
    for (int i = 0; i < STUDIO_CAVE_FALLS; i++) {
        const StudioBox fall = fall_of(plan->springs[i]);
        const vec3s foot = V((float)fall.min.x, 0, (float)fall.min.z + 1);
        shore = fminf(shore, distance_to_line(point, foot, plan->pool) - 1.2f);
        shore = fminf(shore, distance_to(V(point.x, FLOOR, point.z), fall) - 2.1f);
    }
    return fmaxf(shore, 1.8f - distance_to(level, plan->frame));
}

/* The top cell of a column: level by the pool, then terraces, with a stalagmite here and there. */
static float floor_height(const StudioCavePlan *plan, StudioPos pos, float shore)
{
    const float rise = studio_smoothstep(2, 10, shore) * (2.2f + 2.6f * noise_2d(plan, pos, 6, 1));
    const float spike = studio_random_at(AT(pos.x, 1, pos.z), (uint32_t)plan->seed);
    return FLOOR + fmaxf(rise, 0) + (shore > 1 ? 3.4f * studio_smoothstep(0.95f, 1, spike) : 0);
}

/* Beds of hard and soft rock wear back by different amounts, which leaves ledges. */
static bool in_chamber(const StudioCavePlan *plan, StudioPos pos)
{
    vec3s offset = glms_vec3_sub(studio_pos_to_vec3(pos), middle);
    const float spike = studio_random_at(AT(pos.x, 2, pos.z), (uint32_t)plan->seed);
    const float stalactite =
        studio_smoothstep(0.86f, 1, spike) * (3 + 2 * noise_2d(plan, pos, 7, 2));
    offset.y = fmaxf(offset.y, 0) + (offset.y > 3 ? stalactite : 0);
    return glms_vec3_norm(glms_vec3_div(offset, plan->radii)) <
           1 + 0.17f * noise_3d(plan, pos, V(8, 7, 8), 3) +
               0.13f * noise_3d(plan, pos, V(16, 2.5f, 16), 4);
}

static bool in_passage(const StudioCavePlan *plan, StudioPos pos)
{
    const vec3s bent =
        glms_vec3_add(studio_pos_to_vec3(pos), V(2 * noise_3d(plan, pos, V(9, 9, 9), 5),
                                                 1.5f * noise_3d(plan, pos, V(7, 7, 7), 6), 0));
    for (int i = 0; i < STUDIO_CAVE_PASSAGES; i++)
        if (distance_to_line(bent, V(0, plan->passages[i].y, 0), plan->passages[i]) < 2.4f)
            return true;
    return false;
}

static bool in_pillar(const StudioCavePlan *plan, StudioPos pos)
{
    const float flare = 0.035f * (float)((pos.y - 7) * (pos.y - 7));
    for (int i = 0; i < STUDIO_CAVE_PILLARS; i++) {
        const vec3s pillar = plan->pillars[i];
        if (hypotf((float)pos.x - pillar.x, (float)pos.z - pillar.z) <
            pillar.y + flare + 0.6f * noise_3d(plan, pos, V(3, 3, 3), 7))
            return true;
    }
    return false;
}

/* Whatever the noise does, the eye has room, and sees the whole fall and the portal. */
static bool is_kept_clear(const StudioCavePlan *plan, vec3s point)
{
    const float room = 2.1f;
    const vec3s portal =
        glms_vec3_center(studio_box_low(plan->frame), studio_box_high(plan->frame));
    for (int i = 0; i < STUDIO_CAVE_FALLS; i++) {
        const StudioBox fall = fall_of(plan->springs[i]);
        const vec3s top = studio_pos_to_vec3(fall.max);
        if (distance_to(point, fall) < room || distance_to_line(point, plan->eye, top) < room ||
            distance_to_line(point, plan->eye, V(top.x, 3, top.z)) < room)
            return true;
    }
    return distance_to_line(point, plan->eye, portal) < room ||
           distance_to_line(point, plan->eye, plan->pool) < room ||
           distance_to(point, plan->frame) < 1.8f || glms_vec3_distance(point, plan->eye) < 3.5f;
}

/* What one feature of the cave makes of a cell. With OTHER it has set the cell. */
typedef enum {
    UNDECIDED,
    ROCK,
    OTHER,
} Filling;

static Filling put(StudioCell *cell, uint8_t block, uint8_t param2)
{
    *cell = (StudioCell){.block = block, .param2 = param2};
    return OTHER;
}

/* A fall comes from a niche in a wall that holds it in on every other side. It sinks into a gap in
 * the pool, since on top of a source it would spread over the banks. */
static Filling find_spring(const StudioCavePlan *plan, StudioBox niche, StudioPos pos,
                           StudioCell *cell)
{
    if (studio_box_contains(niche, pos))
        return put(cell, plan->blocks.lava, 0);
    niche.max.y += 2;
    if (studio_box_contains(niche, pos) || studio_box_contains(fall_of(niche), pos))
        return put(cell, STUDIO_AIR, 0);
    const int aside = MAX(niche.min.x - pos.x, pos.x - niche.max.x);
    const int behind = niche.max.z - pos.z;
    const float top =
        (float)niche.max.y + 2.5f * (float)(MIN(behind, 2) - aside) + 2 * noise_2d(plan, pos, 2, 2);
    const bool holds = aside <= 1 && pos.y <= niche.min.y;
    return behind >= 0 && (holds || (aside <= 3 && (float)pos.y <= top)) ? ROCK : UNDECIDED;
}

static Filling find_portal_or_torch(const StudioCavePlan *plan, StudioPos pos, StudioCell *cell)
{
    const StudioBox frame = plan->frame;
    const StudioBox sheet = {studio_pos_add(frame.min, AT(1, 1, 0)),
                             studio_pos_add(frame.max, AT(-1, -1, 0))};
    if (studio_box_contains(frame, pos))
        return put(cell, studio_box_contains(sheet, pos) ? plan->blocks.portal : plan->blocks.frame,
                   0);
    for (size_t i = 0; i < G_N_ELEMENTS(plan->torches); i++) {
        const StudioPos torch = plan->torches[i];
        if (pos.x == torch.x && pos.z == torch.z && pos.y <= torch.y)
            return pos.y < torch.y ? ROCK : put(cell, plan->blocks.torch, TORCH_ON_FLOOR);
        if (pos.y >= torch.y &&
            distance_to(studio_pos_to_vec3(pos), (StudioBox){torch, torch}) < 2.5f)
            return put(cell, STUDIO_AIR, 0);
    }
    const vec3s footing = V((float)pos.x, (float)frame.min.y, (float)pos.z);
    return pos.y <= frame.min.y && distance_to(footing, frame) < 1.5f ? ROCK : UNDECIDED;
}

bool studio_cave_carve(const StudioCavePlan *plan, StudioPos pos, StudioCell *cell)
{
    if (!studio_box_contains(studio_cave_bounds(), pos))
        return false;
    pos.x *= plan->mirror;
    Filling filling = UNDECIDED;
    for (int i = 0; i < STUDIO_CAVE_FALLS && filling == UNDECIDED; i++)
        filling = find_spring(plan, plan->springs[i], pos, cell);
    if (filling == UNDECIDED)
        filling = find_portal_or_torch(plan, pos, cell);
    if (filling != UNDECIDED)
        return filling == OTHER;

    const float shore = shore_distance(plan, pos);
    const bool clear =
        is_kept_clear(plan, studio_pos_to_vec3(AT(pos.x, MAX(pos.y, FLOOR + 1), pos.z)));
    const bool hollow =
        clear || ((in_chamber(plan, pos) || in_passage(plan, pos)) && !in_pillar(plan, pos));
    if (pos.y <= FLOOR) {
        *cell = (StudioCell){.block = plan->blocks.lava};
        return hollow && shore < 1.5f * (float)(pos.y - FLOOR);
    }
    *cell = (StudioCell){.block = STUDIO_AIR};
    return clear || (hollow && (float)pos.y > floor_height(plan, pos, shore));
}
