/* Lava faces cut into the lattice on which Goanna computes its crust. */
#pragma once

#include "mesh/face.h"
#include "scene/scene.h"

typedef enum {
    STUDIO_LAVA_NEAR,      /* Eight segments a node, with flow and relief. */
    STUDIO_LAVA_SHORELESS, /* The same with zero shore coverage everywhere: it must look flat. */
    STUDIO_LAVA_FAR,       /* One segment, no flow. */
} StudioLavaDetail;

enum {
    STUDIO_LAVA_SEGMENTS = 8,
    STUDIO_LAVA_FADE_START = 32,   /* Nodes from the eye, where Goanna's relief starts to fade. */
    STUDIO_LAVA_FAR_DISTANCE = 80, /* Where it is gone, and the far material takes over. */
};

typedef struct {
    vec3s position; /* In the world, before displacement. */
    vec3s normal;
    vec3s direction; /* Along which the crust rises. */
    vec2s flow;
    float shore;
    vec3s shore_slope; /* The gradient of `shore` within the surface. */
} StudioLavaVertex;

/* Each face becomes a square patch of vertices: rows from the bottom, each from the left. */
typedef struct {
    StudioLavaDetail detail;
    int side; /* Vertices along one edge of a patch. */
    size_t patch_count;
    StudioLavaVertex vertices[];
} StudioLavaLattice;

enum {
    STUDIO_LAVA_FIELD_REACH = 2 /* A patch depends on the cells within this many of its own. */
};

/* A lattice of the same detail from before a change, from which patches can be copied. */
typedef struct {
    const StudioLavaLattice *lattice;
    const guint *matches; /* From studio_faces_match(). */
    StudioBox changed;
} StudioLavaPast;

/* `faces` is an array of StudioFace, and `past` may be NULL. Free with g_free(). */
StudioLavaLattice *studio_lava_lattice_new(const StudioScene *scene, const GArray *faces,
                                           StudioLavaDetail detail, const StudioLavaPast *past);

static inline size_t studio_lava_lattice_patch_size(const StudioLavaLattice *lattice)
{
    return (size_t)lattice->side * (size_t)lattice->side;
}

static inline size_t studio_lava_lattice_size(const StudioLavaLattice *lattice)
{
    return lattice->patch_count * studio_lava_lattice_patch_size(lattice);
}
