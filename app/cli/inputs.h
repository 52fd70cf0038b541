/* The options that all scene commands share, and the frame that they describe. */
#pragma once

#include "studio.h"
#include "terminal.h"

typedef struct {
    /* As typed. */
    char *scene_name, *material_path, *artwork_paths[STUDIO_ROLE_COUNT];
    char *time, *size, *camera, *output;
    char **assignments;

    /* After scoria_inputs_load(). */
    StudioScene *scene;
    StudioMaterial *material;
    StudioFrame frame;
} ScoriaInputs;

/* Parses the shared options together with the command's own. With `output_suffixes`, a
 * NULL-terminated list, the command also needs -o with a name that ends in one of them. */
bool scoria_inputs_parse(ScoriaInputs *inputs, ScoriaCall *call, const GOptionEntry *options,
                         const char *const *output_suffixes, GError **error);
bool scoria_inputs_load(ScoriaInputs *inputs, GError **error);

void scoria_inputs_clear(ScoriaInputs *inputs);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScoriaInputs, scoria_inputs_clear)
