/* Small widgets that the panels share. Texts are shown as they are, never as markup. */
#pragma once

#include "studio.h"

#include <adwaita.h>

/* A left-aligned label that wraps to whatever width it is given. `classes` are CSS classes,
 * separated by spaces. */
GtkWidget *scoria_paragraph_new(const char *text, const char *classes);

/* A row of a boxed list. The subtitle may be NULL. */
AdwActionRow *scoria_row_new(const char *title, const char *subtitle);

/* A button for a detailed action name such as "win.layout::wipe". */
GtkWidget *scoria_button_new(const char *label, const char *action);

/* Adds an item whose label is a file's name, in which an underscore is no mnemonic. */
void scoria_menu_add_file(GMenu *menu, const char *name, const char *action, GVariant *target);

/* An item for each choice, whose name is the action's target. */
GMenu *scoria_choice_menu_new(const StudioChoice *choices, const char *action);

/* A word in the colour of a verdict. */
GtkWidget *scoria_badge_new(const char *text, StudioVerdict verdict);

void scoria_box_empty(GtkBox *box);
void scoria_list_empty(GtkListBox *list);
GdkTexture *scoria_texture_new(const StudioImage *image);
