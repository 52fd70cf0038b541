#include "materials/sheet/drawing.h"

#include "materials/end/end.h"
#include "materials/end/settings.h"
#include "materials/sheet/meshing.h"
#include "render/face-run.h"

/* Mineclonia's node box. */
static const StudioSlab slab = {
    .sides = {STUDIO_SIDE_TOP, STUDIO_SIDE_BOTTOM},
    .low = {{-0.5f, -0.5f, -0.5f}},
    .high = {{0.5f, 0.25f, 0.5f}},
};

static void add_faces(const StudioScene *scene, StudioPos pos, GArray *faces)
{
    studio_sheet_add_faces(scene, pos, &slab, faces);
}

/* Its lamps stand half a node from its frame, where Goanna burns a white fringe. */
const StudioMaterialMeshing studio_end_meshing = {.add_faces = add_faces, .has_lining = true};

static StudioTurn turn(const StudioPass *pass)
{
    return studio_sheet_shows(pass) ? STUDIO_TURN_OPAQUE : STUDIO_TURN_ORDINARY;
}

static void draw(void *state G_GNUC_UNUSED, const StudioFaceRun *run)
{
    studio_sheet_draw(run, "materials/end/end.frag");
}

static void adjust_texture(StudioTextureContent *content,
                           const StudioMaterial *material G_GNUC_UNUSED, StudioSide side,
                           double time)
{
    content->smooth = true;
    if (side == STUDIO_SIDE_BOTTOM)
        content->frame =
            studio_artwork_frame_at(content->artwork, STUDIO_END_UNDERSIDE_LOOP_SECONDS, time);
}

const StudioMaterialDrawing studio_end_drawing = {
    .turn = turn,
    .draw = draw,
    .adjust_texture = adjust_texture,
    .underside_differs = true,
    .costly_to_fill = true,
};
