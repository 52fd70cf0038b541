#include "panels/scene-page.h"

#include "panels/setting-rows.h"
#include "panels/thumbnail.h"

#include <glib/gi18n.h>

enum {
    SWATCH_SIZE = 48,
    SPACING = 12,
};

static void free_palette(gpointer palette)
{
    studio_palette_clear(palette);
    g_free(palette);
}

static GtkWidget *swatch_new(const StudioBlock *block)
{
    GtkWidget *picture = scoria_thumbnail_new(SWATCH_SIZE);
    gtk_widget_set_halign(picture, GTK_ALIGN_CENTER);
    g_autoptr(StudioImage) flat = studio_image_new_filled(1, 1, block->color);
    if (block->texture)
        scoria_thumbnail_show(GTK_IMAGE(picture), block->texture, (StudioMoment){0});
    else
        scoria_thumbnail_set_image(GTK_IMAGE(picture), flat);

    const char *colon = strchr(block->name, ':');
    GtkWidget *name = g_object_new(GTK_TYPE_LABEL, "label", colon ? colon + 1 : block->name,
                                   "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
    gtk_widget_add_css_class(name, "caption");
    GtkWidget *swatch = gtk_box_new(GTK_ORIENTATION_VERTICAL, SPACING / 3);
    gtk_box_append(GTK_BOX(swatch), picture);
    gtk_box_append(GTK_BOX(swatch), name);
    gtk_widget_set_tooltip_text(swatch, block->name);
    return swatch;
}

static void update_palette(GtkFlowBox *grid, const ScoriaDocument *document)
{
    StudioPalette *shown = g_object_get_data(G_OBJECT(grid), "palette");
    const StudioPalette *palette = &scoria_document_get_scene(document)->palette;
    if (studio_palette_equal(shown, palette))
        return;
    studio_palette_clear(shown);
    studio_palette_copy(shown, palette);

    for (GtkWidget *old; (old = gtk_widget_get_first_child(GTK_WIDGET(grid)));)
        gtk_flow_box_remove(grid, old);
    for (int id = 1; id <= STUDIO_MAX_BLOCK_ID; id++)
        if (palette->blocks[id].name)
            gtk_flow_box_append(grid, swatch_new(&palette->blocks[id]));
}

static void update_description(AdwPreferencesGroup *group, const ScoriaDocument *document)
{
    const StudioPos size = studio_box_size(scoria_document_get_scene(document)->world->bounds);
    g_autofree char *markup = g_markup_printf_escaped(
        _("%s, %d×%d×%d nodes"), scoria_document_get_scene_name(document), size.x, size.y, size.z);
    adw_preferences_group_set_description(group, markup);
}

static GtkWidget *blocks_group_new(ScoriaDocument *document)
{
    GtkWidget *grid =
        g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                     "min-children-per-line", 4, "max-children-per-line", 4, "css-classes",
                     (const char *[]){"card", "palette", NULL}, NULL);
    g_object_set_data_full(G_OBJECT(grid), "palette", g_new0(StudioPalette, 1), free_palette);
    scoria_document_watch(document, G_CALLBACK(update_palette), grid);

    AdwPreferencesGroup *group =
        g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", _("Blocks"), NULL);
    adw_preferences_group_add(group, grid);
    scoria_document_watch(document, G_CALLBACK(update_description), group);
    return GTK_WIDGET(group);
}

GtkWidget *scoria_scene_page_new(ScoriaDocument *document)
{
    GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, SPACING);
    gtk_box_append(GTK_BOX(page), scoria_setting_group_new(document, STUDIO_GROUP_GAME, NULL));
    gtk_box_append(GTK_BOX(page), scoria_setting_group_new(document, STUDIO_GROUP_VIEW, NULL));
    gtk_box_append(GTK_BOX(page), blocks_group_new(document));
    return page;
}
