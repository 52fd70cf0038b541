#include "model/terrain-job.h"

#include <glib/gi18n.h>

struct _ScoriaTerrainJob {
    GObject parent_instance;
    ScoriaDocument *document;
    ScoriaJobs *jobs;
    StudioGeology *draft;
    bool busy;
    guint era; /* Counts undos and new scenes, which make a job's result useless. */
};

G_DEFINE_FINAL_TYPE(ScoriaTerrainJob, scoria_terrain_job, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct {
    StudioScene *scene;
    StudioGeology geology;
    guint revision, era;
} Generation;

static void take_draft(ScoriaTerrainJob *self, const StudioGeology *geology)
{
    g_autofree StudioGeology *old = self->draft;
    self->draft = g_memdup2(geology, sizeof *geology);
    g_signal_emit(self, changed_signal, 0);
}

static const StudioGeology *applied(const ScoriaTerrainJob *self)
{
    return scoria_document_get_scene(self->document)->geology;
}

static void follow_document(ScoriaTerrainJob *self)
{
    if (!self->busy)
        take_draft(self, applied(self));
}

static void give_up(ScoriaTerrainJob *self)
{
    self->era++;
    take_draft(self, applied(self));
}

static bool generate(gpointer data, StudioProgress *progress, GError **error)
{
    Generation *generation = data;
    return studio_scene_generate(generation->scene, &generation->geology, progress, error);
}

static void start(ScoriaTerrainJob *self);

static void on_generated(gpointer owner, gpointer data)
{
    ScoriaTerrainJob *self = owner;
    const Generation *generation = data;
    if (generation->era == self->era &&
        generation->revision == scoria_document_get_revision(self->document))
        scoria_document_edit_scene(self->document, generation->scene, "geology");
    self->busy = false;
    if (self->draft && !studio_geology_equal(self->draft, applied(self)))
        start(self);
    else
        follow_document(self);
}

static bool on_failed(gpointer owner, gpointer data G_GNUC_UNUSED,
                      const GError *error G_GNUC_UNUSED)
{
    ScoriaTerrainJob *self = owner;
    self->busy = false;
    follow_document(self);
    return false;
}

static void generation_free(gpointer data)
{
    studio_scene_free(((Generation *)data)->scene);
    g_free(data);
}

static void start(ScoriaTerrainJob *self)
{
    static const ScoriaJobKind kind = {
        .activity = N_("Generating…"),
        .failure = N_("Could Not Make the Scene"),
        .work = generate,
        .lane = SCORIA_LANE_LONG,
        .finish = on_generated,
        .fail = on_failed,
        .free = generation_free,
    };
    Generation *generation = g_new(Generation, 1);
    *generation = (Generation){
        .scene = studio_scene_copy(scoria_document_get_scene(self->document)),
        .geology = *self->draft,
        .revision = scoria_document_get_revision(self->document),
        .era = self->era,
    };
    self->busy = true;
    scoria_jobs_add(self->jobs, &kind, self, generation);
}

const StudioGeology *scoria_terrain_job_get_draft(const ScoriaTerrainJob *self)
{
    return self->draft;
}

void scoria_terrain_job_set_draft(ScoriaTerrainJob *self, const StudioGeology *geology)
{
    if (studio_geology_equal(geology, self->draft))
        return;
    take_draft(self, geology);
    if (!self->busy)
        start(self);
}

static void scoria_terrain_job_finalize(GObject *object)
{
    g_free(SCORIA_TERRAIN_JOB(object)->draft);
    g_object_unref(SCORIA_TERRAIN_JOB(object)->document);
    G_OBJECT_CLASS(scoria_terrain_job_parent_class)->finalize(object);
}

static void scoria_terrain_job_class_init(ScoriaTerrainJobClass *class)
{
    G_OBJECT_CLASS(class)->finalize = scoria_terrain_job_finalize;
    changed_signal = g_signal_new("changed", SCORIA_TYPE_TERRAIN_JOB, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void scoria_terrain_job_init(ScoriaTerrainJob *self G_GNUC_UNUSED)
{
}

ScoriaTerrainJob *scoria_terrain_job_new(ScoriaDocument *document, ScoriaJobs *jobs)
{
    ScoriaTerrainJob *self = g_object_new(SCORIA_TYPE_TERRAIN_JOB, NULL);
    self->document = g_object_ref(document);
    self->jobs = jobs;
    g_signal_connect_object(document, "jumped", G_CALLBACK(give_up), self, G_CONNECT_SWAPPED);
    scoria_document_watch(document, G_CALLBACK(follow_document), self);
    return self;
}
