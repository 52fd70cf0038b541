#include "mesh/face.h"

StudioFace studio_face_of_box(StudioPos cell, uint8_t block, StudioSide side, vec3s low, vec3s high)
{
    StudioFace face = {.cell = cell, .side = (uint8_t)side, .block = block};
    for (StudioCorner corner = 0; corner < STUDIO_CORNER_COUNT; corner++) {
        const StudioPos towards = studio_pos_step(studio_corner_step(side, corner), side);
        for (int axis = 0; axis < 3; axis++)
            face.corners[corner].raw[axis] = towards.raw[axis] > 0 ? high.raw[axis] : low.raw[axis];
    }
    return face;
}

StudioFace studio_face_of_cube(StudioPos cell, uint8_t block, StudioSide side)
{
    return studio_face_of_box(cell, block, side, glms_vec3_broadcast(-0.5f),
                              glms_vec3_broadcast(0.5f));
}

StudioFace studio_face_of_quad(StudioPos cell, uint8_t block,
                               const vec3s corners[STUDIO_CORNER_COUNT])
{
    StudioFace face = {.cell = cell,
                       .side = STUDIO_SIDE_FRONT,
                       .block = block,
                       .takes_no_light = true,
                       .is_free = true};
    memcpy(face.corners, corners, sizeof face.corners);
    return face;
}

uint8_t studio_face_edges_where(const StudioFace *face, const StudioScene *scene,
                                StudioNeighbourTest *test)
{
    const StudioSideAxes *axes = studio_side_axes(face->side);
    const bool right = test(scene, studio_pos_along(face->cell, axes->right, 1), face->side);
    const bool left = test(scene, studio_pos_along(face->cell, axes->right, -1), face->side);
    const bool top = test(scene, studio_pos_along(face->cell, axes->up, 1), face->side);
    const bool bottom = test(scene, studio_pos_along(face->cell, axes->up, -1), face->side);
    return (uint8_t)(right * STUDIO_EDGE_RIGHT | left * STUDIO_EDGE_LEFT | top * STUDIO_EDGE_TOP |
                     bottom * STUDIO_EDGE_BOTTOM);
}

vec3s studio_face_normal(const StudioFace *face)
{
    vec3s normal = studio_pos_to_vec3(studio_side_axes(face->side)->normal);
    if (face->side != STUDIO_SIDE_TOP)
        return normal;
    for (StudioCorner corner = 0; corner < STUDIO_CORNER_COUNT; corner++) {
        const vec3s towards = studio_pos_to_vec3(studio_corner_step(STUDIO_SIDE_TOP, corner));
        normal = studio_vec3_along(normal, towards, -face->corners[corner].y);
    }
    return glms_vec3_normalize(normal);
}

vec3s studio_face_point(const StudioFace *face, float right, float up)
{
    /* Barycentric weights, so that two faces compute their shared edge to the same bits. */
    const bool lower = right + up <= 1;
    const vec3s outer = face->corners[lower ? STUDIO_CORNER_BOTTOM_LEFT : STUDIO_CORNER_TOP_RIGHT];
    vec3s point = glms_vec3_scale(outer, fabsf(1 - right - up));
    point =
        studio_vec3_along(point, face->corners[STUDIO_CORNER_BOTTOM_RIGHT], lower ? right : 1 - up);
    return studio_vec3_along(point, face->corners[STUDIO_CORNER_TOP_LEFT], lower ? up : 1 - right);
}

vec2s studio_side_place(StudioSide side, vec3s point)
{
    const StudioSideAxes *axes = studio_side_axes(side);
    return (vec2s){{glms_vec3_dot(point, studio_pos_to_vec3(axes->right)) + 0.5f,
                    glms_vec3_dot(point, studio_pos_to_vec3(axes->up)) + 0.5f}};
}

vec2s studio_face_place(const StudioFace *face, StudioCorner corner)
{
    if (face->is_free)
        return (vec2s){
            {studio_corner_right(corner) > 0 ? 1 : 0, studio_corner_up(corner) > 0 ? 1 : 0}};
    return studio_side_place(face->side, face->corners[corner]);
}

uint32_t *studio_patch_indices_new(int side, size_t patch_count)
{
    const uint32_t row = (uint32_t)side;
    uint32_t *list = g_new(uint32_t, patch_count * studio_patch_index_count(side));
    uint32_t *next = list;
    for (uint32_t corner = 0; corner < patch_count * row * row; corner++) {
        if (corner % row == row - 1 || corner / row % row == row - 1)
            continue;
        /* The diagonal runs from bottom right to top left, as in Goanna. The mask is computed at
         * the vertices, so the other diagonal would give another picture. */
        const uint32_t quad[] = {corner,       corner + 1, corner + row,
                                 corner + row, corner + 1, corner + row + 1};
        memcpy(next, quad, sizeof quad);
        next += G_N_ELEMENTS(quad);
    }
    return list;
}

static size_t slot_of(const StudioFace *face, StudioBox chunk)
{
    return studio_box_index(chunk, face->cell) * STUDIO_SIDE_COUNT + face->side;
}

static bool is_lit_alike(const StudioFace *a, const StudioFace *b)
{
    bool same = a->block == b->block && a->side == b->side && a->continues == b->continues &&
                a->is_free == b->is_free && a->is_lining == b->is_lining && a->cover == b->cover;
    for (StudioCorner corner = 0; corner < STUDIO_CORNER_COUNT; corner++)
        same &= glms_vec3_eqv(a->corners[corner], b->corners[corner]);
    return same;
}

/* The faces that only hold light come last, in the order of their cells. `next` follows them. */
static guint match_in_order(const StudioFace *face, const GArray *earlier, guint *next,
                            StudioBox chunk)
{
    const size_t cell = studio_box_index(chunk, face->cell);
    for (guint i = *next; i < earlier->len; i++) {
        const StudioFace *other = &g_array_index(earlier, StudioFace, i);
        const size_t other_cell = studio_box_index(chunk, other->cell);
        if (other_cell > cell)
            break;
        const bool same = other_cell == cell && is_lit_alike(face, other);
        if (same || other_cell < cell)
            *next = i + 1;
        if (same)
            return i;
    }
    return STUDIO_NEW_FACE;
}

guint *studio_faces_match(const GArray *faces, const GArray *earlier, StudioBox chunk)
{
    guint16 numbers[sizeof(StudioChunk) / sizeof(StudioCell) * STUDIO_SIDE_COUNT] = {0};
    const StudioFace *old = (const StudioFace *)earlier->data;
    guint next = 0;
    for (; next < earlier->len && !old[next].holds_light_only; next++)
        numbers[slot_of(&old[next], chunk)] = (guint16)(next + 1);
    guint *matches = g_new(guint, faces->len + 1);
    for (guint i = 0; i < faces->len; i++) {
        const StudioFace *face = &g_array_index(faces, StudioFace, i);
        const guint number = numbers[slot_of(face, chunk)];
        if (face->holds_light_only)
            matches[i] = match_in_order(face, earlier, &next, chunk);
        else
            matches[i] =
                number && is_lit_alike(face, &old[number - 1]) ? number - 1 : STUDIO_NEW_FACE;
    }
    return matches;
}
