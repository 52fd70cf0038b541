/* A searchable list of a pack's images, for giving any of them to a texture. */
#pragma once

#include "internal.h"

#include <adwaita.h>

#define SCORIA_TYPE_IMAGE_PICKER (scoria_image_picker_get_type())
G_DECLARE_FINAL_TYPE(ScoriaImagePicker, scoria_image_picker, SCORIA, IMAGE_PICKER, AdwWindow)

/* A choice activates the parent's "win.origin". */
void scoria_image_picker_show(GtkWindow *parent, const StudioPack *pack, const char *texture);
