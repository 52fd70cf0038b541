/* The choices for a still or a clip. Its buttons are "win.record" and "win.copy-still". */
#pragma once

#include "internal.h"

#include <gtk/gtk.h>

typedef struct {
    bool still;
    StudioClip clip;
    int width, height;
    bool supersample;
} ScoriaRecordChoices;

#define SCORIA_TYPE_RECORD_POPOVER (scoria_record_popover_get_type())
G_DECLARE_FINAL_TYPE(ScoriaRecordPopover, scoria_record_popover, SCORIA, RECORD_POPOVER, GtkPopover)

ScoriaRecordChoices scoria_record_popover_get_choices(ScoriaRecordPopover *self);
