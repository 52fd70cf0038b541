#pragma once

#include <adwaita.h>

#define SCORIA_TYPE_APPLICATION (scoria_application_get_type())
G_DECLARE_FINAL_TYPE(ScoriaApplication, scoria_application, SCORIA, APPLICATION, AdwApplication)

ScoriaApplication *scoria_application_new(void);
