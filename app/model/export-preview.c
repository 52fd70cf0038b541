#include "model/export-preview.h"

#include <glib/gi18n.h>

enum {
    SETTLE_MILLISECONDS = 120
};

static const char own_key[] = "forecast";

/* What is asked, and then the answer. */
typedef struct {
    StudioMaterial *tuned;
    StudioTierId tier;
    bool tiling;
    bool fitted;
    StudioFit fit;
    StudioMaterial *played;
} Outlook;

struct _ScoriaForecast {
    GObject parent_instance;
    ScoriaDocument *document;
    ScoriaJobBar *jobs;
    unsigned users;
    StudioTierId tier;
    bool tiling;
    guint timeout;
    Outlook last;
};

G_DEFINE_FINAL_TYPE(ScoriaForecast, scoria_forecast, G_TYPE_OBJECT)

static guint changed_signal;

static void clear_outlook(Outlook *outlook)
{
    studio_material_free(outlook->tuned);
    studio_material_free(outlook->played);
    *outlook = (Outlook){0};
}

static void outlook_free(gpointer outlook)
{
    clear_outlook(outlook);
    g_free(outlook);
}

static bool last_fit_holds(const ScoriaForecast *self)
{
    return self->last.tuned && self->last.tiling == self->tiling &&
           studio_fit_is_shared(self->last.tuned, scoria_document_get_material(self->document));
}

bool scoria_forecast_is_current(const ScoriaForecast *self)
{
    return last_fit_holds(self) && self->last.tier == self->tier;
}

static bool work(gpointer data, StudioProgress *progress, GError **error)
{
    Outlook *outlook = data;
    if (!outlook->fitted && !studio_fit_search_headless(outlook->tuned, outlook->tiling,
                                                        &outlook->fit, progress, error))
        return false;
    outlook->played = studio_fit_play(&outlook->fit, outlook->tuned, outlook->tier);
    return true;
}

static void finish(GtkWidget *jobs, gpointer data)
{
    ScoriaForecast *self = g_object_get_data(G_OBJECT(jobs), own_key);
    Outlook *outlook = data;
    clear_outlook(&self->last);
    self->last = *outlook;
    *outlook = (Outlook){0};
    g_signal_emit(self, changed_signal, 0);
}

static void start(gpointer forecast)
{
    static const ScoriaJobKind kind = {N_("Fitting…"), N_("Could Not Fit the Pixels"), work, finish,
                                       outlook_free};
    ScoriaForecast *self = forecast;
    self->timeout = 0;
    Outlook *outlook = g_new(Outlook, 1);
    *outlook = (Outlook){studio_material_copy(scoria_document_get_material(self->document)),
                         self->tier, self->tiling, last_fit_holds(self), self->last.fit};
    scoria_job_bar_start(self->jobs, &kind, self->jobs, outlook);
}

/* Even when the last answer holds again, a job that is under way must be overtaken. */
static void catch_up(ScoriaForecast *self)
{
    if (!self->users || (scoria_forecast_is_current(self) && !scoria_job_bar_is_busy(self->jobs)))
        return;
    g_clear_handle_id(&self->timeout, g_source_remove);
    self->timeout = g_timeout_add_once(self->last.played ? SETTLE_MILLISECONDS : 0, start, self);
    g_signal_emit(self, changed_signal, 0);
}

void scoria_forecast_want(ScoriaForecast *self, ScoriaForecastUser user, bool wanted)
{
    const unsigned before = self->users;
    self->users = wanted ? before | user : before & ~(unsigned)user;
    if (!before)
        catch_up(self);
}

void scoria_forecast_set_tier(ScoriaForecast *self, StudioTierId tier)
{
    self->tier = tier;
    catch_up(self);
}

void scoria_forecast_set_tiling(ScoriaForecast *self, bool tiling)
{
    self->tiling = tiling;
    catch_up(self);
}

StudioTierId scoria_forecast_get_tier(const ScoriaForecast *self)
{
    return self->tier;
}

bool scoria_forecast_get_tiling(const ScoriaForecast *self)
{
    return self->tiling;
}

const StudioFit *scoria_forecast_get_fit(const ScoriaForecast *self)
{
    return self->last.played ? &self->last.fit : NULL;
}

const StudioMaterial *scoria_forecast_get_played(const ScoriaForecast *self)
{
    return self->last.played;
}

static void scoria_forecast_finalize(GObject *object)
{
    ScoriaForecast *self = SCORIA_FORECAST(object);
    g_clear_handle_id(&self->timeout, g_source_remove);
    clear_outlook(&self->last);
    g_object_unref(self->document);
    G_OBJECT_CLASS(scoria_forecast_parent_class)->finalize(object);
}

static void scoria_forecast_class_init(ScoriaForecastClass *class)
{
    G_OBJECT_CLASS(class)->finalize = scoria_forecast_finalize;
    changed_signal = g_signal_new("changed", SCORIA_TYPE_FORECAST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void scoria_forecast_init(ScoriaForecast *self)
{
    self->tier = STUDIO_USUAL_TIER;
}

ScoriaForecast *scoria_forecast_new(ScoriaDocument *document, ScoriaJobBar *jobs)
{
    ScoriaForecast *self = g_object_new(SCORIA_TYPE_FORECAST, NULL);
    self->document = g_object_ref(document);
    self->jobs = jobs;
    g_object_set_data_full(G_OBJECT(jobs), own_key, self, g_object_unref);
    scoria_document_watch(document, G_CALLBACK(catch_up), self);
    return self;
}
