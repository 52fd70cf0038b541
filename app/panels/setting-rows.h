/* Controls made from the settings table. They show the document, and change it only through the
 * window's actions. */
#pragma once

#include "model/document.h"

#include <adwaita.h>

/* A titled group with `first_row`, if it is not NULL, then a row for each of the group's settings.
 * The rare ones are folded away. */
GtkWidget *scoria_setting_group_new(ScoriaDocument *document, StudioGroup group,
                                    GtkWidget *first_row);

/* A bare drop-down for a choice. */
GtkWidget *scoria_choice_button_new(ScoriaDocument *document, StudioSettingId id);

/* Asks the window that holds `control` for a value, rounded to the setting's digits. */
void scoria_request_value(GtkWidget *control, StudioSettingId id, double value);
