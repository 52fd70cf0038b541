/* The blocks of a scene, as the meshes and nodes of a Godot project. */
#pragma once

#include "export/export.h"

enum {
    STUDIO_GODOT_LINING_LAYER =
        1 << 1 /* What lines a sheet, and is left unlit by that sheet's lamps. */
};

typedef struct {
    const StudioFrame *frame;
    StudioBundle *bundle;
    GString *resources, *nodes; /* The two halves of the scene's file. */
} StudioGodotScene;

/* The scene's faces, in an array of StudioFace for each mesh. NULL if there are too many. */
GPtrArray *studio_godot_gather_faces(const StudioFrame *frame, GError **error);

void studio_godot_add_meshes(const StudioGodotScene *scene, const GPtrArray *groups);
