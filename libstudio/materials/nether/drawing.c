#include "materials/sheet/drawing.h"

#include "materials/nether/nether.h"
#include "materials/sheet/meshing.h"
#include "render/face-run.h"

/* As in nether.frag. */
enum {
    OPAQUE_COLOR_UNIT = 2,
    OPAQUE_DEPTH_UNIT = 3,
};

/* Mineclonia's node boxes, for an even and an odd param2. */
static const StudioSlab slabs[] = {
    {
        .sides = {STUDIO_SIDE_FRONT, STUDIO_SIDE_BACK},
        .low = {{-0.5f, -0.5f, -0.1f}},
        .high = {{0.5f, 0.5f, 0.1f}},
    },
    {
        .sides = {STUDIO_SIDE_RIGHT, STUDIO_SIDE_LEFT},
        .low = {{-0.1f, -0.5f, -0.5f}},
        .high = {{0.1f, 0.5f, 0.5f}},
    },
};

static void add_faces(const StudioScene *scene, StudioPos pos, GArray *faces)
{
    studio_sheet_add_faces(scene, pos, &slabs[studio_world_get(scene->world, pos).param2 % 2],
                           faces);
}

const StudioMaterialMeshing studio_nether_meshing = {.add_faces = add_faces};

static StudioTurn turn(const StudioPass *pass)
{
    return studio_sheet_shows(pass) ? STUDIO_TURN_SORTED : STUDIO_TURN_NEVER;
}

/* The state is a copy of the opaque scene, which the sheet bends. Depth is read in place, which
 * OpenGL allows after a barrier as long as nothing writes it. */
static void copy_opaque_scene(void *state, const StudioTarget *scene, bool in_view)
{
    StudioTarget *copy = state;
    if (copy->width != scene->width || copy->height != scene->height)
        studio_target_clear(copy);
    if (!in_view)
        return;
    studio_target_use(copy, scene->format, false, scene->width, scene->height);
    glBindFramebuffer(GL_FRAMEBUFFER, scene->framebuffer);
    glCopyImageSubData(scene->color, GL_TEXTURE_2D, 0, 0, 0, 0, copy->color, GL_TEXTURE_2D, 0, 0, 0,
                       0, scene->width, scene->height, 1);
    glTextureBarrier();
    glBindTextureUnit(OPAQUE_COLOR_UNIT, copy->color);
    glBindTextureUnit(OPAQUE_DEPTH_UNIT, scene->depth);
}

static void clear_state(void *state)
{
    studio_target_clear(state);
}

static void draw(void *state G_GNUC_UNUSED, const StudioFaceRun *run)
{
    studio_sheet_draw(run, "materials/nether/nether.frag");
}

static void adjust_texture(StudioTextureContent *content,
                           const StudioMaterial *material G_GNUC_UNUSED,
                           StudioSide side G_GNUC_UNUSED, double time G_GNUC_UNUSED)
{
    content->smooth = true;
}

/* Goanna reads a node's first tile, and the portal's is one of its blank sides. */
static const StudioArtwork *lamp_artwork(const StudioBlock *block G_GNUC_UNUSED,
                                         StudioCell cell G_GNUC_UNUSED,
                                         const StudioMaterial *material G_GNUC_UNUSED)
{
    return NULL;
}

const StudioMaterialDrawing studio_nether_drawing = {
    .state_size = sizeof(StudioTarget),
    .clear_state = clear_state,
    .turn = turn,
    .draw = draw,
    .before_blending = copy_opaque_scene,
    .adjust_texture = adjust_texture,
    .lamp_artwork = lamp_artwork,
    .bytes_per_sample = 8, /* The copy, in half floats. */
    .costly_to_fill = true,
};
