#include "panels/origin-menu.h"

#include "widgets/widgets.h"

#include <glib/gi18n.h>

enum {
    MOST_CANDIDATES = 12
};

typedef struct {
    ScoriaDocument *document;
    int slot;
} Subject;

GVariant *scoria_origin_target(int slot, StudioOriginKind kind, const char *path)
{
    return g_variant_new("(uu^ay)", slot, kind, path ? path : "");
}

static void add_item(GMenu *menu, const char *label, const char *action, GVariant *target)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target_value(item, action, target);
    g_menu_append_item(menu, item);
}

static void add_candidates(GMenu *menu, const StudioPack *pack, int slot)
{
    g_autoptr(GMenu) section = g_menu_new();
    const GPtrArray *candidates = pack->findings[slot].candidates;
    for (guint i = 0; i < MIN(candidates->len, MOST_CANDIDATES); i++) {
        const char *path = candidates->pdata[i];
        scoria_menu_add_file(section, path, "win.origin",
                             i == 0 ? scoria_origin_target(slot, STUDIO_ORIGIN_FOUND, NULL)
                                    : scoria_origin_target(slot, STUDIO_ORIGIN_IN_PACK, path));
    }
    add_item(section, _("_Any Image in the Pack…"), "win.pick-image",
             g_variant_new_uint32((guint32)slot));
    g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
}

static void make_menu(GtkMenuButton *button, gpointer data)
{
    const Subject *subject = data;
    const int slot = subject->slot;
    const StudioPack *pack = scoria_document_get_kit(subject->document)->pack;
    g_autoptr(GMenu) menu = g_menu_new();
    if (pack)
        add_candidates(menu, pack, slot);
    add_item(menu, _("_Choose File…"), "win.choose-artwork", g_variant_new_uint32((guint32)slot));

    const bool optional = slot < STUDIO_ROLE_COUNT && !studio_role((StudioRole)slot)->builtin;
    const char *none = optional ? _("_Remove") : _("_Built-in Art");
    add_item(menu, slot == STUDIO_ROLE_LAVA ? _("Built-in _Rocky Lava") : none, "win.origin",
             scoria_origin_target(slot, STUDIO_ORIGIN_NONE, NULL));
    if (slot == STUDIO_ROLE_LAVA)
        add_item(menu, _("Built-in _Molten Lava"), "win.origin",
                 scoria_origin_target(slot, STUDIO_ORIGIN_NONE, STUDIO_MOLTEN_LAVA));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

GtkWidget *scoria_origin_button_new(ScoriaDocument *document, int slot)
{
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic",
                                     "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), make_menu,
                                          g_memdup2(&(Subject){document, slot}, sizeof(Subject)),
                                          g_free);
    g_autofree char *name = g_strdup_printf(_("Change Artwork: %s"), _(studio_slot(slot)->label));
    gtk_widget_set_tooltip_text(button, name);
    return scoria_named(button, name);
}
