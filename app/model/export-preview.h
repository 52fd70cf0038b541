/* What players would get from the exported pack. While it is wanted, it follows the document by
 * fitting in the background.
 *
 * Signal: "changed" when it falls behind the document, and when it has caught up. */
#pragma once

#include "model/document.h"
#include "panels/job-bar.h"

/* A set of those who can want it. */
typedef enum {
    SCORIA_FORECAST_FOR_VIEW = 1 << 0,
    SCORIA_FORECAST_FOR_EXPORT = 1 << 1,
} ScoriaForecastUser;

#define SCORIA_TYPE_FORECAST (scoria_forecast_get_type())
G_DECLARE_FINAL_TYPE(ScoriaForecast, scoria_forecast, SCORIA, FORECAST, GObject)

/* The forecast belongs to the job bar, and lasts as long as that does. */
ScoriaForecast *scoria_forecast_new(ScoriaDocument *document, ScoriaJobBar *jobs);

void scoria_forecast_want(ScoriaForecast *self, ScoriaForecastUser user, bool wanted);
void scoria_forecast_set_tier(ScoriaForecast *self, StudioTierId tier);
void scoria_forecast_set_tiling(ScoriaForecast *self, bool tiling);
StudioTierId scoria_forecast_get_tier(const ScoriaForecast *self);
bool scoria_forecast_get_tiling(const ScoriaForecast *self);

/* Until it is current, the fit and the material are those of an earlier state, or NULL. */
bool scoria_forecast_is_current(const ScoriaForecast *self);
const StudioFit *scoria_forecast_get_fit(const ScoriaForecast *self);
const StudioMaterial *scoria_forecast_get_played(const ScoriaForecast *self);
