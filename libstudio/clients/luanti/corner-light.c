#include "clients/luanti/corner-light.h"

#include <pthread.h>

/* The eight cells round a corner, and the eight corners of a cell, have a bit for each axis. */
enum {
    ALONG_Y = 1 << 1,
    OPPOSITE = 7,
    CORNERS = 8,
};

static int brightness[STUDIO_SUNLIGHT + 1];

float studio_light_curve(float level)
{
    const float share = level / STUDIO_SUNLIGHT;
    const float boost = 0.2f * expf(-12.5f * (share - 0.5f) * (share - 0.5f));
    return level <= 0 ? 0
                      : UINT8_MAX * studio_saturate((1.5f - 0.5f * share) * share * share + boost);
}

static void tabulate_curve(void)
{
    for (int level = 0; level <= STUDIO_SUNLIGHT; level++)
        brightness[level] = (int)studio_light_curve((float)level);
}

/* A bit for each cell that light can get to from the first, given a bit for each open one. */
static unsigned reached_cells(unsigned open)
{
    unsigned diagonal = 0;
    for (unsigned apart = 1; apart < CORNERS; apart <<= 1) {
        const unsigned cell = OPPOSITE ^ apart;
        const unsigned one_way = cell & -cell;
        if (open & (1u << one_way | 1u << (cell ^ one_way)))
            diagonal |= 1u << cell;
    }
    const unsigned beside = 1u << 0 | 1u << 1 | 1u << 2 | 1u << 4;
    if (!(diagonal & open))
        return beside | diagonal;
    return open >> OPPOSITE & 1 ? UINT8_MAX : beside | diagonal | 1u << OPPOSITE;
}

/* Ambient occlusion darkens a corner that has fewer than four cells of light, unless it glows. */
static int occlude(int light, int glow, int samples)
{
    static const float kept[] = {0, 0.462937f, 0.680395f, 0.852294f}; /* (n / 4)^(1 / 1.8) */
    if (glow >= light)
        return glow;
    return samples < (int)G_N_ELEMENTS(kept) ? (int)((float)light * kept[samples] + 0.5f) : light;
}

/* The light at a corner of `start`. `steps` leads from there to the next cell round the corner
 * along each axis. */
static StudioCornerLight light_at_corner(const StudioLightCell *start, StudioPos steps)
{
    StudioLightCell cells[CORNERS];
    unsigned open = 0;
    for (int i = 0; i < CORNERS; i++) {
        cells[i] = start[(i & 1) * steps.x + (i >> 1 & 1) * steps.y + (i >> 2) * steps.z];
        open |= cells[i].traits & STUDIO_TRAIT_OPEN ? 1u << i : 0;
    }
    const unsigned reached = reached_cells(open);
    StudioCornerLight sum = {0};
    int samples = 0;
    int glow = 0;
    bool sunlit = false;
    for (int i = 0; i < CORNERS; i++) {
        if (!(reached >> i & 1))
            continue;
        glow = MAX(glow, cells[i].traits & STUDIO_TRAIT_GLOW);
        if (!(open >> i & 1) || cells[i].traits & STUDIO_TRAIT_SOLID)
            continue;
        samples++;
        sum.day += brightness[studio_light_day(cells[i])];
        sum.night += brightness[studio_light_night(cells[i])];
        sunlit |= studio_light_day(cells[i]) == STUDIO_SUNLIGHT;
    }
    const int divisor = MAX(samples, 1);
    return (StudioCornerLight){
        .day = occlude(sunlit ? UINT8_MAX : sum.day / divisor, brightness[glow], samples),
        .night = occlude(sum.night / divisor, brightness[glow], samples),
    };
}

/* The steps from a cell towards a point of it, which is in Luanti's axes. */
static StudioPos steps_towards(const StudioLightField *field, vec3s point)
{
    return studio_pos(point.x > 0 ? field->stride.x : -field->stride.x,
                      point.y > 0 ? field->stride.y : -field->stride.y,
                      point.z > 0 ? -field->stride.z : field->stride.z);
}

static void light_cube_face(const StudioLightField *field, const StudioPolygon *polygon,
                            StudioCornerLight lights[4])
{
    const StudioPos normal = studio_node_side_normal(polygon->side);
    const StudioLightCell *in_front =
        studio_light_field_at(field, studio_pos_add(polygon->cell, studio_pos_mirror(normal)));
    for (int i = 0; i < polygon->corner_count; i++) {
        const vec3s point = glms_vec3_sub(polygon->corners[i].position, studio_pos_to_vec3(normal));
        lights[i] = light_at_corner(in_front, steps_towards(field, point));
    }
}

static int to_byte(float light)
{
    return (int)(glm_clamp(light, 0, UINT8_MAX) + 0.5f);
}

/* A trilinear blend, which carries on for one node beyond the cell. What faces up by the share
 * `upward` counts a whole upright edge as sunlit if either end is. */
static StudioCornerLight blend(const StudioCornerLight corners[CORNERS], vec3s point, float upward)
{
    const vec3s along = glms_vec3_clamp(glms_vec3_adds(point, 0.5f), -1, 2);
    float day = 0;
    float night = 0;
    float sunny = 0;
    for (int i = 0; i < CORNERS; i++) {
        const float weight = (i & 1 ? along.x : 1 - along.x) * (i & 2 ? along.y : 1 - along.y) *
                             (i & 4 ? along.z : 1 - along.z);
        day += weight * (float)corners[i].day;
        night += weight * (float)corners[i].night;
        sunny +=
            weight * (float)(corners[i ^ ALONG_Y].day == UINT8_MAX ? UINT8_MAX : corners[i].day);
    }
    return (StudioCornerLight){to_byte(studio_mix(day, sunny, upward)), to_byte(night)};
}

void studio_corner_lighter_light(StudioCornerLighter *lighter, const StudioPolygon *polygon,
                                 StudioCornerLight lights[4])
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, tabulate_curve);
    if (polygon->lighting == STUDIO_LIGHTING_CUBE) {
        light_cube_face(lighter->field, polygon, lights);
        return;
    }
    const StudioLightCell *cell = studio_light_field_at(lighter->field, polygon->light_cell);
    for (int i = 0; cell != lighter->cell && i < CORNERS; i++) {
        const vec3s point = studio_pos_to_vec3(studio_pos(i & 1, i & 2, i & 4));
        lighter->corners[i] = light_at_corner(cell, steps_towards(lighter->field, point));
    }
    lighter->cell = cell;
    const bool catches_sun =
        polygon->lighting == STUDIO_LIGHTING_BOX || polygon->lighting == STUDIO_LIGHTING_MODEL;
    for (int i = 0; i < polygon->corner_count; i++) {
        const StudioPolygonCorner *corner = &polygon->corners[i];
        lights[i] =
            blend(lighter->corners, corner->light_at, catches_sun ? MAX(corner->normal.y, 0) : 0);
    }
}
