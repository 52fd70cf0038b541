#include "materials/lava/export/godot-mesh.h"

#include "export/godot-mesh-private.h"
#include "mesh/lava-lattice.h"

typedef struct {
    StudioPixel color;
    vec2s flow;
    vec3s direction;
} LavaAttributes;

GString *studio_lava_godot_mesh_new(const StudioScene *scene, const GArray *faces)
{
    StudioLavaLattice *lattice = studio_lava_lattice_new(scene, faces, STUDIO_LAVA_NEAR, NULL);
    StudioGodotSurface surface = studio_godot_surface_start(lattice->side);
    for (size_t i = 0; i < studio_lava_lattice_size(lattice); i++) {
        const StudioLavaVertex *vertex = &lattice->vertices[i];
        const LavaAttributes attributes = {
            .color = {UINT8_MAX, UINT8_MAX, UINT8_MAX, studio_color_byte(vertex->shore)},
            .flow = vertex->flow,
            .direction = vertex->direction,
        };
        studio_godot_surface_add(&surface, vertex->position, vertex->normal, &attributes,
                                 sizeof attributes);
    }
    g_free(lattice);
    return studio_godot_surface_finish(&surface, STUDIO_GODOT_COLOR | STUDIO_GODOT_UV |
                                                     STUDIO_GODOT_CUSTOM1_RGB_FLOAT);
}
