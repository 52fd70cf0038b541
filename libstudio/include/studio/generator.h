/* Rock and caves as a pure function of seed and position, so any part can be made alone, in any
 * order, on any thread. */
#pragma once

#include <studio/geology.h>
#include <studio/scene.h>

G_BEGIN_DECLS

/* Sets the cells of a box, as far as the world has them. 0 `threads` means one a processor. */
STUDIO_API bool studio_generate(const StudioGeology *geology, StudioWorld *world, StudioBox box,
                                int threads, StudioProgress *progress, GError **error);

/* Gives the scene this geology, generates it and lets its liquids come to rest. Cells that were
 * changed since the scene was last generated stay, unless the cave itself is another: that starts
 * afresh, with its own camera. A failure leaves the scene as it was. */
STUDIO_API bool studio_scene_generate(StudioScene *scene, const StudioGeology *geology,
                                      StudioProgress *progress, GError **error);

/* The same geology with another seed. */
STUDIO_API bool studio_scene_reseed(StudioScene *scene, int seed, StudioProgress *progress,
                                    GError **error);

G_END_DECLS
