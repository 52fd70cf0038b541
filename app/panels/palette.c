#include "panels/palette.h"

#include "image/stand-in.h"
#include "widgets/thumbnail.h"
#include "widgets/widgets.h"

enum {
    SWATCH_SIZE = 32,
    SWATCHES_ACROSS = 6,
};

char *scoria_block_title(const char *name)
{
    const char *colon = strchr(name, ':');
    return g_strdelimit(g_strdup(colon ? colon + 1 : name), "_", ' ');
}

/* NULL if an image is missing. That is not noted as a problem, as the block may be in no cell. */
static StudioArtwork *find_tile(const StudioNodeTile *tile, const StudioMaterial *material)
{
    StudioArtwork *artwork =
        studio_textures_get_tile(&material->textures, tile, studio_stand_in_art()).artwork;
    return artwork == studio_stand_in_art() ? NULL : artwork;
}

/* That of a cell whose param2 is 0. */
static uint32_t find_tint(const StudioNode *node, const StudioNodeTile *tile,
                          const StudioMaterial *material)
{
    if (tile->has_color)
        return tile->color;
    const StudioArtwork *palette =
        node->palette ? find_tile(&(StudioNodeTile){.image = node->palette}, material) : NULL;
    if (!palette)
        return node->color;
    const StudioPixel first = palette->strip->pixels[0];
    return (uint32_t)first.r << 16 | (uint32_t)first.g << 8 | first.b;
}

/* A cube shows its front, and any other node its first tile. */
static StudioArtwork *swatch_artwork(const StudioBlock *block, const StudioMaterial *material)
{
    StudioArtwork *own = studio_block_artwork(block, material);
    const StudioNode *node = studio_block_kind(block) ? NULL : studio_block_node(block, material);
    if (!node)
        return own;
    StudioNodeTile tile = node->tiles[studio_node_is_solid(node) ? STUDIO_NODE_FRONT : 0];
    if (!tile.image || !*tile.image)
        return own;
    const uint32_t tint = find_tint(node, &tile, material);
    g_autofree char *tinted = g_strdup_printf("%s^[multiply:#%06x", tile.image, tint);
    tile.image = tint == 0xffffff ? tile.image : tinted;
    StudioArtwork *found = find_tile(&tile, material);
    if (found || own)
        return found ? found : own;
    return block->follows_node ? studio_stand_in_art() : NULL;
}

void scoria_block_show(GtkImage *thumbnail, const StudioBlock *block,
                       const StudioMaterial *material)
{
    StudioArtwork *artwork = swatch_artwork(block, material);
    if (artwork && artwork == g_object_get_data(G_OBJECT(thumbnail), "artwork"))
        return;
    g_object_set_data_full(G_OBJECT(thumbnail), "artwork", studio_artwork_ref(artwork),
                           (GDestroyNotify)studio_artwork_unref);
    g_autoptr(StudioImage) flat = studio_image_new_filled(1, 1, block->color);
    if (artwork)
        scoria_thumbnail_show(thumbnail, artwork, (StudioMoment){0});
    else
        scoria_thumbnail_set_image(thumbnail, flat);
}

static GtkWidget *swatch_at(GtkFlowBox *grid, int index)
{
    if (!gtk_flow_box_get_child_at_index(grid, index)) {
        GtkWidget *button = g_object_new(
            GTK_TYPE_TOGGLE_BUTTON, "child", scoria_thumbnail_new(SWATCH_SIZE), "halign",
            GTK_ALIGN_CENTER, "css-classes", (const char *[]){"flat", "swatch", NULL},
            "action-target", g_variant_new_string(""), "action-name", "win.block", NULL);
        gtk_flow_box_append(
            grid, g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "focusable", FALSE, "child", button, NULL));
    }
    return gtk_flow_box_child_get_child(gtk_flow_box_get_child_at_index(grid, index));
}

static void show_swatch(GtkWidget *button, const StudioBlock *block, const StudioMaterial *material)
{
    scoria_block_show(GTK_IMAGE(gtk_button_get_child(GTK_BUTTON(button))), block, material);
    if (g_str_equal(gtk_widget_get_name(button), block->name))
        return;
    gtk_widget_set_name(button, block->name);
    gtk_widget_set_tooltip_text(button, block->name);
    scoria_named(button, block->name);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", block->name);
}

static void update(GtkFlowBox *grid)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(grid)))
        return;
    const ScoriaDocument *document = g_object_get_data(G_OBJECT(grid), "document");
    const StudioPalette *builtins =
        scoria_editor_get_builtins(g_object_get_data(G_OBJECT(grid), "editor"));
    const StudioPalette *own = &scoria_document_get_scene(document)->palette;
    const StudioMaterial *material = scoria_document_get_material(document);
    int count = 0;
    for (const StudioBlock *block = &builtins->blocks[1]; block->name; block++) {
        const uint8_t id = studio_palette_find(own, block->name);
        show_swatch(swatch_at(grid, count++), id ? &own->blocks[id] : block, material);
    }
    for (int id = 1; id <= STUDIO_MAX_BLOCK_ID; id++)
        if (own->blocks[id].name && !studio_palette_find(builtins, own->blocks[id].name))
            show_swatch(swatch_at(grid, count++), &own->blocks[id], material);
    for (GtkFlowBoxChild *spare; (spare = gtk_flow_box_get_child_at_index(grid, count));)
        gtk_flow_box_remove(grid, GTK_WIDGET(spare));
}

GtkWidget *scoria_palette_new(ScoriaDocument *document, ScoriaEditor *editor)
{
    GtkWidget *grid =
        g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                     "min-children-per-line", SWATCHES_ACROSS, "max-children-per-line",
                     SWATCHES_ACROSS, "css-classes", (const char *[]){"palette", NULL}, NULL);
    g_object_set_data(G_OBJECT(grid), "document", document);
    g_object_set_data(G_OBJECT(grid), "editor", editor);
    g_signal_connect_after(grid, "map", G_CALLBACK(update), NULL);
    scoria_document_watch(document, G_CALLBACK(update), grid);
    return grid;
}
