/* A row for a name and for each field of a struct, checked as they are typed.
 *
 * Signal: "edited", when the draft has changed and each field is in range. Its handler applies the
 * draft, or calls scoria_form_complain(). A control's widget name is its field's key. */
#pragma once

#include "model/document.h"

#include <adwaita.h>

#define SCORIA_TYPE_FORM (scoria_form_get_type())
G_DECLARE_FINAL_TYPE(ScoriaForm, scoria_form, SCORIA, FORM, GtkBox)

ScoriaForm *scoria_form_new(ScoriaDocument *document, const StudioField *fields, bool has_name);

/* Puts a row of the caller's after the name. */
void scoria_form_add_row(ScoriaForm *self, GtkWidget *row);

/* A draft that is still incomplete stays for as long as these are the same as last time. */
void scoria_form_show(ScoriaForm *self, const char *name, const void *record,
                      const StudioPalette *palette);

/* Writes the draft's fields into a struct, and returns its name. */
const char *scoria_form_read(const ScoriaForm *self, void *record);

void scoria_form_complain(ScoriaForm *self, const char *message);
