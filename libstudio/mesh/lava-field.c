#include "mesh/lava-field.h"

#include "mesh/nodes/flowing.h"

/* Goanna's constants. The lean is that of lava_project() in the shaders. */
static const vec2s projection_lean = {{0.43f, 0.71f}};
static const float fall_speed = 0.8f;
static const float air_level = -0.5f;
static const float least_gradient_squared = 0.001f;
static const float shore_width = 0.6f;
static const float touching = 0.501f;

static const StudioBox surroundings = {{{-1, -1, -1}}, {{1, 1, 1}}};

static bool holds(const StudioScene *scene, StudioPos pos, uint8_t lava)
{
    return studio_world_get(scene->world, pos).block == lava;
}

static float level_beside(const StudioScene *scene, StudioPos pos, StudioSide side)
{
    const StudioCell cell = studio_world_get(scene->world, pos);
    const StudioCell neighbour = studio_world_get(scene->world, studio_pos_step(pos, side));
    const StudioBlock *lava = &scene->palette.blocks[cell.block];
    if (neighbour.block == cell.block)
        return studio_liquid_cell_height(neighbour, lava->liquid_range);
    const bool solid = studio_block_is_solid(&scene->palette.blocks[neighbour.block]);
    return solid ? studio_liquid_cell_height(cell, lava->liquid_range) : air_level;
}

static vec3s cell_velocity(const StudioScene *scene, StudioPos pos)
{
    const StudioBlock *below =
        studio_scene_block_at(scene, studio_pos_step(pos, STUDIO_SIDE_BOTTOM));
    const vec3s velocity = {{
        level_beside(scene, pos, STUDIO_SIDE_LEFT) - level_beside(scene, pos, STUDIO_SIDE_RIGHT),
        studio_block_is_solid(below) ? 0 : -fall_speed,
        level_beside(scene, pos, STUDIO_SIDE_BACK) - level_beside(scene, pos, STUDIO_SIDE_FRONT),
    }};
    return glms_vec3_divs(velocity, fmaxf(glms_vec3_norm(velocity), 1));
}

static StudioFieldCell read_cell(const StudioScene *scene, StudioPos pos, uint8_t lava)
{
    const StudioCell cell = studio_world_get(scene->world, pos);
    const bool lava_below = holds(scene, studio_pos_step(pos, STUDIO_SIDE_BOTTOM), lava);
    if (cell.block != lava)
        return (StudioFieldCell){.is_dry = !lava_below};
    return (StudioFieldCell){
        .velocity = cell_velocity(scene, pos),
        .is_lava = true,
        .is_fall = studio_cell_is_falling(cell) ||
                   (lava_below && holds(scene, studio_pos_step(pos, STUDIO_SIDE_TOP), lava)),
    };
}

void studio_lava_field_init(StudioLavaField *field, const StudioScene *scene, StudioPos cell)
{
    const uint8_t lava = studio_world_get(scene->world, cell).block;
    STUDIO_BOX_FOR_EACH (step, surroundings)
        field->cells[step.x + 1][step.y + 1][step.z + 1] =
            read_cell(scene, studio_pos_add(cell, step), lava);
}

static const StudioFieldCell *cell_at(const StudioLavaField *field, int x, int y, int z)
{
    return &field->cells[x + 1][y + 1][z + 1];
}

/* The eight cell centres round a point, and the weight of each along each axis. */
typedef struct {
    StudioPos first;
    float weights[3][2];
} Blend;

static Blend blend_at(vec3s point)
{
    /* Goanna floors in Luanti's coordinates, so on z a tie goes the other way. */
    Blend blend = {.first = {{-(point.x < 0), -(point.y < 0), -(point.z <= 0)}}};
    for (int axis = 0; axis < 3; axis++) {
        blend.weights[axis][1] = point.raw[axis] - (float)blend.first.raw[axis];
        blend.weights[axis][0] = 1 - blend.weights[axis][1];
    }
    return blend;
}

vec2s studio_lava_field_flow(const StudioLavaField *field, vec3s point)
{
    const Blend blend = blend_at(point);
    vec3s velocity = {0};
    for (int corner = 0; corner < 8; corner++) {
        const int x = corner & 1;
        const int y = corner >> 1 & 1;
        const int z = corner >> 2;
        const StudioFieldCell *cell =
            cell_at(field, blend.first.x + x, blend.first.y + y, blend.first.z + z);
        velocity =
            studio_vec3_along(velocity, cell->velocity,
                              blend.weights[0][x] * blend.weights[1][y] * blend.weights[2][z]);
    }
    return (vec2s){
        {velocity.x + projection_lean.x * velocity.y, velocity.z + projection_lean.y * velocity.y}};
}

vec3s studio_lava_field_direction(const StudioLavaField *field, vec3s point)
{
    static const float outward[2] = {1, -1};
    const Blend blend = blend_at(point);
    vec3s direction = {0};
    for (int corner = 0; corner < 8; corner++) {
        const int x = corner & 1;
        const int y = corner >> 1 & 1;
        const int z = corner >> 2;
        if (cell_at(field, blend.first.x + x, blend.first.y + y, blend.first.z + z)->is_lava) {
            direction.x += outward[x] * blend.weights[1][y] * blend.weights[2][z];
            direction.y += outward[y] * blend.weights[0][x] * blend.weights[2][z];
            direction.z += outward[z] * blend.weights[0][x] * blend.weights[1][y];
        }
    }
    const float length_squared = glms_vec3_norm2(direction);
    if (length_squared <= least_gradient_squared)
        return studio_vec3(0, 1, 0);
    return glms_vec3_divs(direction, sqrtf(length_squared));
}

static bool touches_fall(const StudioLavaField *field, vec3s point)
{
    StudioBox touched;
    for (int axis = 0; axis < 3; axis++) {
        touched.min.raw[axis] = -(point.raw[axis] <= touching - 1);
        touched.max.raw[axis] = point.raw[axis] >= 1 - touching;
    }
    STUDIO_BOX_FOR_EACH (step, touched)
        if (cell_at(field, step.x, step.y, step.z)->is_fall)
            return true;
    return false;
}

float studio_lava_field_shore(const StudioLavaField *field, vec3s point)
{
    if (touches_fall(field, point))
        return 1;
    const int layer = point.y >= 0.5f;
    float nearest_squared = shore_width * shore_width;
    for (int x = -1; x <= 1; x++) {
        for (int z = -1; z <= 1; z++) {
            if (!cell_at(field, x, layer, z)->is_dry)
                continue;
            const float across = MAX(fabsf(point.x - (float)x) - 0.5f, 0);
            const float along = MAX(fabsf(point.z - (float)z) - 0.5f, 0);
            nearest_squared = MIN(nearest_squared, across * across + along * along);
        }
    }
    return studio_smoothstep(0, shore_width, sqrtf(nearest_squared));
}
