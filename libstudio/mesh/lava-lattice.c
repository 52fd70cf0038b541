#include "mesh/lava-lattice.h"

#include "mesh/lava-field.h"

static const float degenerate = 1e-10f;

/* How position and shore weight change across a vertex, along one direction of the patch. */
typedef struct {
    vec3s position;
    float shore;
} Difference;

static Difference difference(const StudioLavaVertex *vertex, int index, int side, ptrdiff_t stride)
{
    const StudioLavaVertex *before = index > 0 ? vertex - stride : vertex;
    const StudioLavaVertex *after = index < side - 1 ? vertex + stride : vertex;
    return (Difference){glms_vec3_sub(after->position, before->position),
                        after->shore - before->shore};
}

/* Goanna takes this gradient from screen derivatives; the lattice gives the same slope. */
static vec3s shore_slope(Difference across, Difference up)
{
    const vec3s normal = glms_vec3_cross(across.position, up.position);
    const float area_squared = glms_vec3_norm2(normal);
    if (area_squared < degenerate)
        return (vec3s){0};
    const vec3s slope = glms_vec3_scale(glms_vec3_cross(up.position, normal), across.shore);
    return glms_vec3_divs(
        studio_vec3_along(slope, glms_vec3_cross(normal, across.position), up.shore), area_squared);
}

static void add_shore_slopes(StudioLavaVertex *patch, int side)
{
    StudioLavaVertex *vertex = patch;
    for (int row = 0; row < side; row++)
        for (int column = 0; column < side; column++, vertex++)
            vertex->shore_slope = shore_slope(difference(vertex, column, side, 1),
                                              difference(vertex, row, side, side));
}

static void build_patch(StudioLavaVertex *patch, const StudioLavaLattice *lattice,
                        const StudioScene *scene, const StudioFace *face)
{
    StudioLavaField field;
    if (lattice->detail != STUDIO_LAVA_FAR)
        studio_lava_field_init(&field, scene, face->cell);
    const vec3s centre = studio_pos_to_vec3(face->cell);
    const vec3s normal = studio_face_normal(face);
    const float step = 1 / (float)(lattice->side - 1);

    StudioLavaVertex *vertex = patch;
    for (int row = 0; row < lattice->side; row++) {
        for (int column = 0; column < lattice->side; column++, vertex++) {
            const vec3s point = studio_face_point(face, (float)column * step, (float)row * step);
            *vertex =
                (StudioLavaVertex){.position = glms_vec3_add(centre, point), .normal = normal};
            if (lattice->detail == STUDIO_LAVA_FAR)
                continue;
            vertex->direction = studio_lava_field_direction(&field, point);
            vertex->flow = studio_lava_field_flow(&field, point);
            if (lattice->detail == STUDIO_LAVA_NEAR)
                vertex->shore = studio_lava_field_shore(&field, point);
        }
    }
    add_shore_slopes(patch, lattice->side);
}

StudioLavaLattice *studio_lava_lattice_new(const StudioScene *scene, const GArray *faces,
                                           StudioLavaDetail detail, const StudioLavaPast *past)
{
    const int side = (detail == STUDIO_LAVA_FAR ? 1 : STUDIO_LAVA_SEGMENTS) + 1;
    const size_t patch_size = (size_t)side * (size_t)side;
    StudioLavaLattice *lattice =
        g_malloc(sizeof *lattice + faces->len * patch_size * sizeof(StudioLavaVertex));
    lattice->detail = detail;
    lattice->side = side;
    lattice->patch_count = faces->len;
    for (guint i = 0; i < faces->len; i++) {
        const StudioFace *face = &g_array_index(faces, StudioFace, i);
        StudioLavaVertex *patch = &lattice->vertices[i * patch_size];
        if (past && past->matches[i] != STUDIO_NEW_FACE &&
            !studio_box_contains(studio_box_grow(past->changed, STUDIO_LAVA_FIELD_REACH),
                                 face->cell))
            memcpy(patch, &past->lattice->vertices[past->matches[i] * patch_size],
                   patch_size * sizeof *patch);
        else
            build_patch(patch, lattice, scene, face);
    }
    return lattice;
}
