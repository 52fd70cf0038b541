/* Opens any file that Scoria understands, going by what is in it and not by its name. */
#pragma once

#include "scene/scene.h"

/* Each part is NULL unless the file held one. The contents own their parts: use g_steal_pointer()
 * to keep one. */
typedef struct {
    bool is_image, is_pack; /* These are only recognised: a library reads them. */
    StudioMaterial *material;
    StudioScene *scene;
} StudioContents;

/* An image, a pack, a material, a scene file or a schematic. */
StudioContents *studio_contents_load(const char *path, GError **error);
StudioContents *studio_contents_decode(const char *name, GBytes *file, GError **error);

void studio_contents_free(StudioContents *contents);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StudioContents, studio_contents_free)
