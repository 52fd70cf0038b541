#include "mesh/piece.h"

static const float inside_cell = 0.48f;
static const float plant_depth = -0.45f;
static const float depths_in_a_node = 4; /* For polygons that follow no plane of the grid. */

static StudioSide side_nearest(vec3s normal)
{
    StudioSide best = STUDIO_SIDE_TOP;
    for (StudioSide side = 0; side < STUDIO_SIDE_COUNT; side++)
        if (glms_vec3_dot(normal, studio_pos_to_vec3(studio_side_axes(side)->normal)) >
            glms_vec3_dot(normal, studio_pos_to_vec3(studio_side_axes(best)->normal)))
            best = side;
    return best;
}

static float depth_of(const StudioPiece *piece, StudioSide side, bool is_rounded)
{
    const vec3s normal = studio_pos_to_vec3(studio_side_axes(side)->normal);
    float depth = 0;
    for (StudioCorner corner = 0; corner < STUDIO_CORNER_COUNT; corner++)
        depth += glms_vec3_dot(piece->corners[corner], normal) / STUDIO_CORNER_COUNT;
    if (is_rounded)
        depth = roundf(depth * depths_in_a_node) / depths_in_a_node;
    return is_rounded || fabsf(depth) > 0.5f ? glm_clamp(depth, -inside_cell, inside_cell) : depth;
}

/* The cell's faces are the last in the array. */
static guint provide_face(GArray *faces, const StudioPiece *piece, StudioSide side, float depth)
{
    const vec3s normal = studio_pos_to_vec3(studio_side_axes(side)->normal);
    StudioFace face = studio_face_of_cube(piece->cell, piece->block, side);
    face.holds_light_only = true;
    for (StudioCorner corner = 0; corner < STUDIO_CORNER_COUNT; corner++)
        face.corners[corner] = studio_vec3_along(face.corners[corner], normal, depth - 0.5f);
    for (guint i = faces->len; i > 0; i--) {
        const StudioFace *other = &g_array_index(faces, StudioFace, i - 1);
        if (!studio_pos_equal(other->cell, face.cell))
            break;
        if (other->side == side && glms_vec3_eqv(other->corners[0], face.corners[0]))
            return i - 1;
    }
    g_array_append_val(faces, face);
    return faces->len - 1;
}

/* A plant's quads would each be bright on one side and dark on the other. They look better with the
 * light of the ground that they stand on. */
static bool is_lit_as_ground(const StudioNode *node, const StudioPolygon *polygon)
{
    return polygon->lighting == STUDIO_LIGHTING_PLAIN &&
           (node->drawtype == STUDIO_DRAWTYPE_PLANTLIKE ||
            node->drawtype == STUDIO_DRAWTYPE_PLANTLIKE_ROOTED);
}

static guint face_for(GArray *faces, const StudioNode *node, const StudioPolygon *polygon,
                      const StudioPiece *piece)
{
    if (is_lit_as_ground(node, polygon))
        return provide_face(faces, piece, STUDIO_SIDE_TOP,
                            studio_node_is_solid(node) ? 0.5f : plant_depth);
    const StudioSide side = side_nearest(piece->normal);
    return provide_face(faces, piece, side,
                        depth_of(piece, side, polygon->lighting == STUDIO_LIGHTING_MODEL));
}

static StudioPiece piece_of(const StudioPolygon *polygon, bool from_behind)
{
    const int last = polygon->corner_count - 1;
    const int order[STUDIO_CORNER_COUNT] = {
        [STUDIO_CORNER_TOP_LEFT] = 0,
        [STUDIO_CORNER_TOP_RIGHT] = from_behind ? last : 1,
        [STUDIO_CORNER_BOTTOM_RIGHT] = 2,
        [STUDIO_CORNER_BOTTOM_LEFT] = from_behind ? 1 : last,
    };
    StudioPiece piece = {.cell = polygon->cell,
                         .color = polygon->color,
                         .block = polygon->block,
                         .tile = polygon->tile};
    for (StudioCorner corner = 0; corner < STUDIO_CORNER_COUNT; corner++) {
        piece.corners[corner] = studio_vec3_mirror(polygon->corners[order[corner]].position);
        piece.uvs[corner] = polygon->corners[order[corner]].uv;
    }
    const vec3s *at = piece.corners;
    piece.normal = glms_vec3_normalize(
        glms_vec3_cross(glms_vec3_sub(at[STUDIO_CORNER_TOP_RIGHT], at[STUDIO_CORNER_BOTTOM_LEFT]),
                        glms_vec3_sub(at[STUDIO_CORNER_TOP_LEFT], at[STUDIO_CORNER_BOTTOM_RIGHT])));
    return piece;
}

void studio_pieces_add(const StudioNodeSet *nodes, const GArray *polygons, GArray *pieces,
                       GArray *faces)
{
    for (guint i = 0; i < polygons->len; i++) {
        const StudioPolygon *polygon = &g_array_index(polygons, StudioPolygon, i);
        const StudioNode *node = nodes->blocks[polygon->block].node;
        StudioPiece front = piece_of(polygon, false);
        const bool has_area = glms_vec3_norm2(front.normal) > 0;
        if (!has_area)
            continue;
        front.face = face_for(faces, node, polygon, &front);
        g_array_append_val(pieces, front);
        if (!polygon->two_sided)
            continue;
        /* Light passes through what is blended. */
        StudioPiece back = piece_of(polygon, true);
        back.face = node->alpha == STUDIO_NODE_ALPHA_BLEND ? front.face
                                                           : face_for(faces, node, polygon, &back);
        g_array_append_val(pieces, back);
    }
}
