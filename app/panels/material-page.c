#include "panels/material-page.h"

#include "panels/artwork-card.h"
#include "panels/histogram.h"
#include "panels/preset-menu.h"
#include "panels/setting-rows.h"
#include "widgets/thumbnail.h"
#include "widgets/widgets.h"

#include <glib/gi18n.h>

enum {
    MASK_SIZE = 64,
    SPACING = 12,
};

static void update_mask(GtkWidget *column, const ScoriaDocument *document)
{
    const StudioMaterial *material = scoria_document_get_material(document);
    g_autoptr(StudioImage) mask = studio_material_draw_mask(material, MASK_SIZE);
    g_autofree char *caption =
        g_strdup_printf(_("%ld %% crust"), lroundf(100 * studio_material_crust_share(material)));
    scoria_thumbnail_set_image(GTK_IMAGE(gtk_widget_get_first_child(column)), mask);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(column)), caption);
}

static GtkWidget *mask_new(ScoriaDocument *document)
{
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, SPACING / 3);
    GtkWidget *caption =
        g_object_new(GTK_TYPE_LABEL, "width-chars", 10, "css-classes",
                     (const char *[]){"caption", "dim-label", "numeric", NULL}, NULL);
    GtkWidget *picture = scoria_thumbnail_new(MASK_SIZE);
    gtk_widget_set_halign(picture, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(column), picture);
    gtk_box_append(GTK_BOX(column), caption);
    gtk_widget_set_tooltip_text(column, _("The crust mask: grey is rock, colour is melt"));
    scoria_document_watch(document, G_CALLBACK(update_mask), column);
    return column;
}

static GtkWidget *histogram_row_new(ScoriaDocument *document)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, SPACING / 2);
    gtk_widget_add_css_class(box, "row-content");
    gtk_box_append(GTK_BOX(box), scoria_histogram_new(document));
    gtk_box_append(GTK_BOX(box), mask_new(document));
    /* It takes the focus, as Tab would otherwise leave the list at a row that holds no control. */
    return g_object_new(ADW_TYPE_PREFERENCES_ROW, "title", _("Histogram"), "child", box,
                        "activatable", FALSE, NULL);
}

static GtkWidget *artwork_group_new(ScoriaDocument *document)
{
    AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP(adw_preferences_group_new());
    adw_preferences_group_set_title(group, _("Lava"));
    adw_preferences_group_set_header_suffix(group, scoria_preset_button_new());
    adw_preferences_group_add(group, scoria_artwork_card_new(document, STUDIO_ROLE_LAVA));
    return GTK_WIDGET(group);
}

static GtkWidget *footnote_new(void)
{
    return scoria_paragraph_new(
        _("The marks under the sliders are the game’s own values. A setting with a barred circle "
          "cannot reach the unmodified game; an exported pack approximates the others."),
        "caption dim-label");
}

static GtkWidget *beyond_group_new(ScoriaDocument *document)
{
    GtkWidget *group = scoria_setting_group_new(
        document, STUDIO_GROUP_BEYOND, scoria_artwork_card_new(document, STUDIO_ROLE_LAVA_MASK));
    adw_preferences_group_set_description(ADW_PREFERENCES_GROUP(group),
                                          _("These do not reach the unmodified game"));
    return group;
}

static GtkWidget *portal_groups_new(ScoriaDocument *document)
{
    GtkWidget *groups = gtk_box_new(GTK_ORIENTATION_VERTICAL, SPACING);
    gtk_box_append(GTK_BOX(groups),
                   scoria_setting_group_new(document, STUDIO_GROUP_NETHER,
                                            scoria_artwork_card_new(document, STUDIO_ROLE_NETHER)));
    gtk_box_append(GTK_BOX(groups),
                   scoria_setting_group_new(document, STUDIO_GROUP_END,
                                            scoria_artwork_card_new(document, STUDIO_ROLE_END)));
    return groups;
}

/* The portals lead the page when the scene features them, and else come just before
 * the footnote. */
static void place_portal_groups(GtkWidget *groups, const ScoriaDocument *document)
{
    const StudioScene *scene = scoria_document_get_scene(document);
    const bool lead = studio_scene_features_portals(scene);
    GtkWidget *page = gtk_widget_get_parent(groups);
    if (lead != (gtk_widget_get_first_child(page) == groups))
        gtk_box_reorder_child_after(
            GTK_BOX(page), groups,
            lead ? NULL : gtk_widget_get_prev_sibling(gtk_widget_get_last_child(page)));
}

GtkWidget *scoria_material_page_new(ScoriaDocument *document)
{
    GtkWidget *portal_groups = portal_groups_new(document);
    GtkWidget *const parts[] = {
        artwork_group_new(document),
        scoria_setting_group_new(document, STUDIO_GROUP_CRUST, histogram_row_new(document)),
        scoria_setting_group_new(document, STUDIO_GROUP_FLOW, NULL),
        scoria_setting_group_new(document, STUDIO_GROUP_EMISSION, NULL),
        scoria_setting_group_new(document, STUDIO_GROUP_LAMPS,
                                 scoria_artwork_card_new(document, STUDIO_ROLE_LAVA_FLOWING)),
        beyond_group_new(document),
        portal_groups,
        footnote_new(),
    };
    GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, SPACING);
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        gtk_box_append(GTK_BOX(page), parts[i]);
    scoria_document_watch(document, G_CALLBACK(place_portal_groups), portal_groups);
    return page;
}
