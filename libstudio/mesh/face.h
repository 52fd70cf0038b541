/* One visible side of one cell: the unit of meshing and of light storage. */
#pragma once

#include "scene/scene.h"

/* As seen from outside. A face is two triangles that meet from bottom right to top left. */
typedef enum {
    STUDIO_CORNER_BOTTOM_LEFT,
    STUDIO_CORNER_BOTTOM_RIGHT,
    STUDIO_CORNER_TOP_LEFT,
    STUDIO_CORNER_TOP_RIGHT,
    STUDIO_CORNER_COUNT
} StudioCorner;

/* Bits for the edges of a face. */
enum {
    STUDIO_EDGE_RIGHT = 1 << 0,
    STUDIO_EDGE_LEFT = 1 << 1,
    STUDIO_EDGE_TOP = 1 << 2,
    STUDIO_EDGE_BOTTOM = 1 << 3,
    STUDIO_EDGE_ALL = (1 << 4) - 1,
};

/* How surely lava hides a face. */
typedef enum {
    STUDIO_COVER_NONE,
    STUDIO_COVER_BANK, /* It looks into lava, but may show above it or where the crust lifts. */
    STUDIO_COVER_BED,  /* Under a still lake, it can be seen only from inside the lava. */
} StudioCover;

typedef struct {
    vec3s corners[STUDIO_CORNER_COUNT]; /* Relative to the centre of the cell. */
    StudioPos cell;
    uint8_t side;
    uint8_t block;
    uint8_t continues;     /* The edges at which a neighbour carries the same flat surface on. */
    uint8_t contacts;      /* The edges at which a portal sheet touches a full opaque cube. */
    uint8_t cover;         /* A StudioCover. */
    bool is_lining;        /* It looks into a cell of a material that has a lining. */
    bool takes_no_light;   /* Lamps pass it by, as it gives its own light or is buried. */
    bool holds_light_only; /* It is not drawn: see mesh/piece.h. */
    bool is_free;          /* From studio_face_of_quad(). */
} StudioFace;

/* −1 or 1: which way a corner lies along the side's right and up axes. */
static inline int studio_corner_right(StudioCorner corner)
{
    return corner == STUDIO_CORNER_BOTTOM_RIGHT || corner == STUDIO_CORNER_TOP_RIGHT ? 1 : -1;
}

static inline int studio_corner_up(StudioCorner corner)
{
    return corner == STUDIO_CORNER_TOP_LEFT || corner == STUDIO_CORNER_TOP_RIGHT ? 1 : -1;
}

/* The step from a cell, within the plane of one of its sides, towards a corner. */
static inline StudioPos studio_corner_step(StudioSide side, StudioCorner corner)
{
    const StudioSideAxes *axes = studio_side_axes(side);
    const StudioPos across =
        studio_pos_along((StudioPos){0}, axes->right, studio_corner_right(corner));
    return studio_pos_along(across, axes->up, studio_corner_up(corner));
}

/* A side of a box given relative to the cell's centre. */
StudioFace studio_face_of_box(StudioPos cell, uint8_t block, StudioSide side, vec3s low,
                              vec3s high);
StudioFace studio_face_of_cube(StudioPos cell, uint8_t block, StudioSide side);

/* A free quad: any four corners, by StudioCorner and relative to the cell's centre, which show the
 * whole tile. It takes no light. A block's free quads make one batch of their chunk, in Luanti's
 * order of cells (x fastest, then y, then Luanti's z), and within a cell in the order given. */
StudioFace studio_face_of_quad(StudioPos cell, uint8_t block,
                               const vec3s corners[STUDIO_CORNER_COUNT]);

typedef bool StudioNeighbourTest(const StudioScene *scene, StudioPos neighbour, StudioSide side);

/* The edges of a face beyond which the neighbouring cell passes the test. */
uint8_t studio_face_edges_where(const StudioFace *face, const StudioScene *scene,
                                StudioNeighbourTest *test);

/* Goanna's normal: the side's own, but leaning with the slope on top of flowing liquid. */
vec3s studio_face_normal(const StudioFace *face);

/* The point at (right, up), each 0–1, on the face's two triangles; relative to the cell. */
vec3s studio_face_point(const StudioFace *face, float right, float up);

/* Where a point of the cell lies on a side: right and up, each from 0 to 1 within the cell. */
vec2s studio_side_place(StudioSide side, vec3s point);

/* Where a corner lies in its tile: right and up, each from 0 to 1. */
vec2s studio_face_place(const StudioFace *face, StudioCorner corner);

#define STUDIO_NEW_FACE G_MAXUINT

/* For each of an array of StudioFace, the index of the one that is lit alike in an earlier array
 * for the same chunk, or STUDIO_NEW_FACE. The indices ascend. For g_free(). */
guint *studio_faces_match(const GArray *faces, const GArray *earlier, StudioBox chunk);

/* Anticlockwise triangles for a run of square patches, each `side` vertices wide. For g_free(). */
uint32_t *studio_patch_indices_new(int side, size_t patch_count);

static inline size_t studio_patch_index_count(int side)
{
    return 6 * (size_t)(side - 1) * (size_t)(side - 1);
}
