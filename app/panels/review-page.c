#include "panels/review-page.h"

#include "config.h"
#include "widgets/widgets.h"

#include <glib/gi18n.h>

enum {
    SETTLE_MILLISECONDS = 200,
    SPACING = 4,
};

struct _ScoriaReviewPage {
    GtkBox parent_instance;
    ScoriaDocument *document;
    ScoriaJobs *jobs;
    StudioReview *review;
    bool outdated;
    guint timeout;

    /* From the template. */
    GtkLabel *title, *summary;
    GtkWidget *save;
    GtkBox *checks;
    GtkCheckButton *renderer;
};

G_DEFINE_FINAL_TYPE(ScoriaReviewPage, scoria_review_page, GTK_TYPE_BOX)

typedef struct {
    StudioMaterial *material;

    bool renderer;
    StudioReview *review;
} Reviewing;

static void reviewing_free(gpointer data)
{
    Reviewing *reviewing = data;
    studio_material_free(reviewing->material);

    g_clear_pointer(&reviewing->review, studio_review_free);
    g_free(reviewing);
}

static bool run_checks(gpointer data, StudioCompositor *compositor, StudioProgress *progress,
                       GError **error)
{
    Reviewing *reviewing = data;
    g_autofree char *title = studio_textures_title(&reviewing->material->textures);
    const StudioReviewParams params = {
        .material = reviewing->material, .title = title, .renderer = reviewing->renderer};

    reviewing->review =
        studio_review_run(studio_compositor_get_renderer(compositor), &params, progress, error);
    return reviewing->review != NULL;
}

static GtkWidget *heading_new(const StudioCheck *check)
{
    const StudioChoice *verdict = &studio_verdicts()[check->verdict];
    GtkWidget *title = scoria_paragraph_new(check->title, "heading");
    gtk_widget_set_hexpand(title, TRUE);
    GtkWidget *heading = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, SPACING);
    gtk_box_append(GTK_BOX(heading), title);
    gtk_box_append(GTK_BOX(heading), scoria_badge_new(_(verdict->label), check->verdict));
    return heading;
}

static GtkWidget *card_new(const StudioCheck *check)
{
    GtkWidget *card = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                   "overflow", GTK_OVERFLOW_HIDDEN, "name", check->id, NULL);
    gtk_widget_add_css_class(card, "card");
    if (check->picture) {
        g_autoptr(GdkTexture) texture = scoria_texture_new(check->picture);
        gtk_box_append(GTK_BOX(card),
                       g_object_new(GTK_TYPE_PICTURE, "paintable", texture, "content-fit",
                                    GTK_CONTENT_FIT_COVER, "height-request", check->picture->height,
                                    "alternative-text", check->title, NULL));
    }
    GtkWidget *text = gtk_box_new(GTK_ORIENTATION_VERTICAL, SPACING);
    gtk_widget_add_css_class(text, "row-content");
    gtk_box_append(GTK_BOX(text), heading_new(check));
    gtk_box_append(GTK_BOX(text), scoria_paragraph_new(check->figure, "caption"));
    gtk_box_append(GTK_BOX(text), scoria_paragraph_new(check->advice, "caption dim-label"));
    gtk_box_append(GTK_BOX(card), text);
    return card;
}

static void show_review(gpointer page, gpointer data)
{
    ScoriaReviewPage *self = SCORIA_REVIEW_PAGE(page);
    g_clear_pointer(&self->review, studio_review_free);
    self->review = g_steal_pointer(&((Reviewing *)data)->review);
    g_autofree char *summary = studio_review_summarise(self->review);
    gtk_label_set_text(self->title, self->review->title);
    gtk_label_set_text(self->summary, summary);
    gtk_widget_set_visible(self->save, TRUE);
    gtk_widget_set_sensitive(GTK_WIDGET(self->checks), !self->outdated);
    scoria_box_empty(self->checks);
    for (guint i = 0; i < self->review->checks->len; i++)
        gtk_box_append(self->checks,
                       card_new(&g_array_index(self->review->checks, StudioCheck, i)));
}

static void start_review(gpointer page)
{
    static const ScoriaJobKind kind = {
        .activity = N_("Reviewing…"),
        .failure = N_("Could Not Review"),
        .draw = run_checks,
        .supersedes = true,
        .finish = show_review,
        .free = reviewing_free,
    };
    ScoriaReviewPage *self = page;
    self->timeout = 0;
    self->outdated = false;
    Reviewing *reviewing = g_new(Reviewing, 1);
    *reviewing =
        (Reviewing){.material = studio_material_copy(scoria_document_get_material(self->document)),
                    .renderer = gtk_check_button_get_active(self->renderer)};
    scoria_jobs_add(self->jobs, &kind, self, reviewing);
}

/* Old results stay until the new ones come, but greyed, so that they cannot pass for current. */
static void outdate(ScoriaReviewPage *self)
{
    self->outdated = true;
    gtk_widget_set_sensitive(GTK_WIDGET(self->checks), FALSE);
    g_clear_handle_id(&self->timeout, g_source_remove);
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        self->timeout = g_timeout_add_once(SETTLE_MILLISECONDS, start_review, self);
}

static void scoria_review_page_map(GtkWidget *widget)
{
    ScoriaReviewPage *self = SCORIA_REVIEW_PAGE(widget);
    GTK_WIDGET_CLASS(scoria_review_page_parent_class)->map(widget);
    if (!gtk_widget_get_sensitive(GTK_WIDGET(self->checks)))
        start_review(self);
}

static void scoria_review_page_unmap(GtkWidget *widget)
{
    g_clear_handle_id(&SCORIA_REVIEW_PAGE(widget)->timeout, g_source_remove);
    GTK_WIDGET_CLASS(scoria_review_page_parent_class)->unmap(widget);
}

static void scoria_review_page_finalize(GObject *object)
{
    ScoriaReviewPage *self = SCORIA_REVIEW_PAGE(object);
    g_clear_pointer(&self->review, studio_review_free);
    g_object_unref(self->document);
    G_OBJECT_CLASS(scoria_review_page_parent_class)->finalize(object);
}

static void scoria_review_page_class_init(ScoriaReviewPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = scoria_review_page_finalize;
    widget_class->map = scoria_review_page_map;
    widget_class->unmap = scoria_review_page_unmap;
    gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PREFIX "/ui/review-page.ui");
    gtk_widget_class_bind_template_child(widget_class, ScoriaReviewPage, title);
    gtk_widget_class_bind_template_child(widget_class, ScoriaReviewPage, summary);
    gtk_widget_class_bind_template_child(widget_class, ScoriaReviewPage, save);
    gtk_widget_class_bind_template_child(widget_class, ScoriaReviewPage, checks);
    gtk_widget_class_bind_template_child(widget_class, ScoriaReviewPage, renderer);
    gtk_widget_class_bind_template_callback(widget_class, outdate);
}

static void scoria_review_page_init(ScoriaReviewPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

ScoriaReviewPage *scoria_review_page_new(ScoriaDocument *document, ScoriaJobs *jobs)
{
    ScoriaReviewPage *self = g_object_new(SCORIA_TYPE_REVIEW_PAGE, NULL);
    self->document = g_object_ref(document);
    self->jobs = jobs;
    scoria_document_watch(document, G_CALLBACK(outdate), self);
    return self;
}

GBytes *scoria_review_page_make_report(const ScoriaReviewPage *self)
{
    g_autoptr(GPtrArray) reviews = g_ptr_array_new();
    g_ptr_array_add(reviews, self->review);
    return self->review ? studio_report_new(reviews) : NULL;
}
