#include "materials/sheet/drawing.h"
#include "render/face-run.h"

void studio_sheet_draw(const StudioFaceRun *run, const char *fragment)
{
    if (!run->follows_own)
        studio_pass_set_material_uniforms(
            run->pass,
            studio_pass_use_program(run->pass, "materials/sheet/sheet.vert", fragment, ""));
    studio_face_run_bind_texture(run, 0);
    studio_face_run_draw(run);
}
