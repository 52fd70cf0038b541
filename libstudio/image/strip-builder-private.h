/* Builds a strip from an animated file, whose frames are patches laid over the frame before. */
#pragma once

#include "image/animation.h"
#include "image/image.h"

/* What becomes of a patch's rectangle before the next is laid. APNG numbers them so too. */
typedef enum {
    STUDIO_PATCH_STAYS,
    STUDIO_PATCH_IS_CLEARED,
    STUDIO_PATCH_IS_UNDONE,
} StudioPatchDisposal;

typedef struct {
    guint left, top, width, height;
    bool blends; /* By its alpha. If not, it replaces what is under it. */
    StudioPatchDisposal disposal;
    int milliseconds;
} StudioPatch;

typedef struct StudioStripBuilder StudioStripBuilder;

/* Refuses a strip that would be past the limits of an image. */
StudioStripBuilder *studio_strip_builder_new(guint width, guint height, guint frame_count,
                                             GError **error);
void studio_strip_builder_free(StudioStripBuilder *builder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StudioStripBuilder, studio_strip_builder_free)

/* A patch must pass this before its pixels are decoded and added. */
bool studio_strip_builder_check_patch(const StudioStripBuilder *builder, const StudioPatch *patch,
                                      GError **error);
void studio_strip_builder_add(StudioStripBuilder *builder, const StudioPatch *patch,
                              const StudioImage *pixels);

/* Once every frame is added: the strip, and in *animation its timing if it has several frames. */
StudioImage *studio_strip_builder_finish(StudioStripBuilder *builder, StudioAnimation **animation);
