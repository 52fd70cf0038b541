#include "model/terrain-job.h"

#include <glib/gi18n.h>

struct _ScoriaGrower {
    GObject parent_instance;
    ScoriaDocument *document;
    ScoriaJobBar *jobs;
    StudioGeology *draft;
    bool busy;
    guint era; /* Counts undos and new scenes, which make a job's result useless. */
};

G_DEFINE_FINAL_TYPE(ScoriaGrower, scoria_grower, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct {
    ScoriaGrower *grower;
    StudioScene *scene;
    StudioGeology geology;
    guint revision, era;
    bool finished;
} Growing;

static void take_draft(ScoriaGrower *self, const StudioGeology *geology)
{
    g_autofree StudioGeology *old = self->draft;
    self->draft = g_memdup2(geology, sizeof *geology);
    g_signal_emit(self, changed_signal, 0);
}

static const StudioGeology *applied(const ScoriaGrower *self)
{
    return scoria_document_get_bare_scene(self->document)->geology;
}

static void follow_document(ScoriaGrower *self)
{
    if (!self->busy)
        take_draft(self, applied(self));
}

static void give_up(ScoriaGrower *self)
{
    self->era++;
    take_draft(self, applied(self));
}

static bool grow(gpointer data, StudioProgress *progress, GError **error)
{
    Growing *growing = data;
    return studio_scene_generate(growing->scene, &growing->geology, progress, error);
}

static void on_grown(GtkWidget *owner G_GNUC_UNUSED, gpointer data)
{
    Growing *growing = data;
    const ScoriaGrower *self = growing->grower;
    growing->finished = true;
    if (growing->era == self->era &&
        growing->revision == scoria_document_get_revision(self->document))
        scoria_document_edit_scene(self->document, growing->scene, "geology");
}

static void start(ScoriaGrower *self);

static void growing_free(gpointer data)
{
    g_autofree Growing *growing = data;
    g_autoptr(ScoriaGrower) self = growing->grower;
    studio_scene_free(growing->scene);
    self->busy = false;
    if (growing->finished && self->draft && !studio_geology_equal(self->draft, applied(self)))
        start(self);
    else
        follow_document(self);
}

static void start(ScoriaGrower *self)
{
    static const ScoriaJobKind kind = {N_("Generating…"), N_("Could Not Make the Scene"), grow,
                                       on_grown, growing_free};
    Growing *growing = g_new(Growing, 1);
    *growing = (Growing){g_object_ref(self),
                         studio_scene_copy(scoria_document_get_bare_scene(self->document)),
                         *self->draft, scoria_document_get_revision(self->document), self->era};
    self->busy = true;
    scoria_job_bar_start(self->jobs, &kind, self->jobs, growing);
}

const StudioGeology *scoria_grower_get_draft(const ScoriaGrower *self)
{
    return self->draft;
}

void scoria_grower_set_draft(ScoriaGrower *self, const StudioGeology *geology)
{
    if (studio_geology_equal(geology, self->draft))
        return;
    take_draft(self, geology);
    if (!self->busy)
        start(self);
}

static void scoria_grower_finalize(GObject *object)
{
    g_free(SCORIA_GROWER(object)->draft);
    g_object_unref(SCORIA_GROWER(object)->document);
    G_OBJECT_CLASS(scoria_grower_parent_class)->finalize(object);
}

static void scoria_grower_class_init(ScoriaGrowerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = scoria_grower_finalize;
    changed_signal = g_signal_new("changed", SCORIA_TYPE_GROWER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void scoria_grower_init(ScoriaGrower *self G_GNUC_UNUSED)
{
}

ScoriaGrower *scoria_grower_new(ScoriaDocument *document, ScoriaJobBar *jobs)
{
    ScoriaGrower *self = g_object_new(SCORIA_TYPE_GROWER, NULL);
    self->document = g_object_ref(document);
    self->jobs = jobs;
    g_signal_connect_object(document, "jumped", G_CALLBACK(give_up), self, G_CONNECT_SWAPPED);
    scoria_document_watch(document, G_CALLBACK(follow_document), self);
    return self;
}
