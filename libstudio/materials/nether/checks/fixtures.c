#include "materials/nether/checks/fixtures.h"

#define AT studio_pos

StudioScene *studio_fixture_portals(void)
{
    StudioScene *scene = studio_fixture_new(AT(-12, -6, -9), AT(9, 9, 14));
    studio_fixture_fill(scene, "obsidian", AT(-5, 0, 0), AT(-1, 5, 0));
    studio_fixture_fill(scene, "portal", AT(-4, 1, 0), AT(-2, 4, 0));
    for (int x = -8; x <= 2; x += 2)
        studio_fixture_fill(scene, "sand", AT(x, 0, -5), AT(x, 7, -5));
    studio_fixture_fill(scene, "stone", AT(0, 0, -2), AT(4, 0, 2));
    studio_fixture_fill(scene, "portal_end", AT(1, 0, -1), AT(3, 0, 1));
    studio_scene_add_camera(
        scene, "",
        &(StudioCamera){.eye = {{8, 7.5f, 13}}, .target = {{-0.8f, 1.6f, 0}}, .fov = 45});
    return scene;
}
