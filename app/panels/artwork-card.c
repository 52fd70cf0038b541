#include "panels/artwork-card.h"

#include "config.h"
#include "panels/thumbnail.h"

#include <glib/gi18n.h>

enum {
    OPTIONAL_PICTURE_SIZE = 32,
    FRAME_SIZE = 32,
    FRAMES_SHOWN = 8,
};

struct _ScoriaArtworkCard {
    AdwPreferencesRow parent_instance;
    StudioRole role;
    StudioArtwork *shown; /* As the game uses it, so a change of tier shows too. */

    /* From the template. */
    GtkImage *picture;
    GtkLabel *title, *facts, *use, *warnings;
    GtkMenuButton *sources;
    GtkBox *frames;
};

G_DEFINE_FINAL_TYPE(ScoriaArtworkCard, scoria_artwork_card, ADW_TYPE_PREFERENCES_ROW)

static char *describe(const StudioArtwork *artwork, const StudioArtwork *drawn)
{
    const StudioImage *frame = artwork->first_frame;
    g_autofree char *facts = g_strdup_printf(
        ngettext("%d×%d, %d frame", "%d×%d, %d frames", (gulong)artwork->frame_count), frame->width,
        frame->height, artwork->frame_count);
    if (drawn == artwork)
        return g_steal_pointer(&facts);
    return g_strdup_printf(_("%s; this tier keeps %d×%d"), facts, drawn->first_frame->width,
                           drawn->first_frame->height);
}

/* A long strip is shown by frames spread evenly through it. */
static void show_frames(const ScoriaArtworkCard *self, const StudioArtwork *artwork)
{
    const int count = artwork && studio_role(self->role)->builtin ? artwork->frame_count : 0;
    const int shown = MIN(count, FRAMES_SHOWN);
    gtk_widget_set_visible(GTK_WIDGET(self->frames), count > 1);
    GtkWidget *thumbnail = gtk_widget_get_first_child(GTK_WIDGET(self->frames));
    for (int i = 0; thumbnail; i++, thumbnail = gtk_widget_get_next_sibling(thumbnail)) {
        gtk_widget_set_visible(thumbnail, i < shown);
        if (i >= shown)
            continue;
        const int frame = i * count / shown;
        g_autofree char *tooltip = g_strdup_printf(_("Frame %d"), frame + 1);
        gtk_widget_set_tooltip_text(thumbnail, tooltip);
        scoria_thumbnail_set_frame(GTK_IMAGE(thumbnail), artwork, frame);
    }
}

static void show_text(GtkLabel *label, const char *text)
{
    gtk_label_set_text(label, text ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(label), text && text[0]);
}

static void show_artwork(ScoriaArtworkCard *self, const StudioArtwork *artwork)
{
    const char *label = studio_setting_translate(studio_role(self->role)->label);
    g_autofree char *facts = artwork ? describe(artwork, self->shown) : NULL;
    g_auto(GStrv) warnings =
        self->role == STUDIO_ROLE_LAVA ? studio_artwork_lava_warnings(artwork) : NULL;
    g_autofree char *all_warnings = warnings ? g_strjoinv("\n", warnings) : NULL;
    show_text(self->title, artwork ? artwork->name : label);

    show_text(self->facts, facts);
    show_text(self->warnings, all_warnings);
    show_frames(self, artwork);
    if (artwork)
        scoria_thumbnail_set_frame(self->picture, artwork, 0);
    gtk_widget_set_visible(GTK_WIDGET(self->picture), artwork != NULL);
}

static void update(ScoriaArtworkCard *self, const ScoriaDocument *document)
{
    const StudioMaterial *material = scoria_document_get_material(document);
    const StudioArtwork *artwork = studio_material_get_artwork(material, self->role);
    StudioArtwork *drawn = studio_material_get_drawn(material, self->role);
    if (drawn == self->shown)
        return;
    studio_artwork_unref(self->shown);
    self->shown = studio_artwork_ref(drawn);
    show_artwork(self, artwork);
}

static void add_builtin_item(GMenu *menu, StudioRole role, const char *label, const char *name)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target(item, "win.builtin-artwork", "(us)", role, name);
    g_menu_append_item(menu, item);
}

static void add_sources(const ScoriaArtworkCard *self)
{
    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenuItem) choose = g_menu_item_new(_("_Choose Image…"), NULL);
    g_menu_item_set_action_and_target(choose, "win.choose-artwork", "u", self->role);
    g_menu_append_item(menu, choose);

    const char *builtin = studio_role(self->role)->builtin;
    if (self->role == STUDIO_ROLE_LAVA) {
        add_builtin_item(menu, self->role, _("Built-in _Rocky Lava"), builtin);
        add_builtin_item(menu, self->role, _("Built-in _Molten Lava"), "lava-molten");
    } else {
        add_builtin_item(menu, self->role, builtin ? _("_Built-in Art") : _("_Remove"),
                         builtin ? builtin : "");
    }
    gtk_menu_button_set_menu_model(self->sources, G_MENU_MODEL(menu));
}

static void scoria_artwork_card_finalize(GObject *object)
{
    studio_artwork_unref(SCORIA_ARTWORK_CARD(object)->shown);
    G_OBJECT_CLASS(scoria_artwork_card_parent_class)->finalize(object);
}

static void scoria_artwork_card_class_init(ScoriaArtworkCardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = scoria_artwork_card_finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                RESOURCE_PREFIX "/ui/artwork-card.ui");
    gtk_widget_class_bind_template_child(widget_class, ScoriaArtworkCard, picture);
    gtk_widget_class_bind_template_child(widget_class, ScoriaArtworkCard, title);
    gtk_widget_class_bind_template_child(widget_class, ScoriaArtworkCard, facts);
    gtk_widget_class_bind_template_child(widget_class, ScoriaArtworkCard, use);
    gtk_widget_class_bind_template_child(widget_class, ScoriaArtworkCard, warnings);
    gtk_widget_class_bind_template_child(widget_class, ScoriaArtworkCard, sources);
    gtk_widget_class_bind_template_child(widget_class, ScoriaArtworkCard, frames);
}

static void scoria_artwork_card_init(ScoriaArtworkCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int i = 0; i < FRAMES_SHOWN; i++)
        gtk_box_append(self->frames, scoria_thumbnail_new(FRAME_SIZE));
}

GtkWidget *scoria_artwork_card_new(ScoriaDocument *document, StudioRole role)
{
    ScoriaArtworkCard *self = g_object_new(SCORIA_TYPE_ARTWORK_CARD, NULL);
    self->role = role;
    gtk_label_set_text(self->use, studio_setting_translate(studio_role(role)->use));
    if (!studio_role(role)->builtin)
        gtk_image_set_pixel_size(self->picture, OPTIONAL_PICTURE_SIZE);
    add_sources(self);
    scoria_document_watch(document, G_CALLBACK(update), self);
    return GTK_WIDGET(self);
}
