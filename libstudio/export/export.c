#include "export/formats-private.h"

#include "config.h"
#include "materials/lava/export/baked.h"
#include "materials/lava/settings.h"
#include "settings/material-file-private.h"

#include <glib/gi18n-lib.h>

const StudioChoice *studio_export_formats(void)
{
    static const StudioChoice formats[] = {
        [STUDIO_EXPORT_PACK] = {"pack", N_("Pack for Goanna")},
        [STUDIO_EXPORT_GOANNA] = {"goanna", N_("Goanna")},
        [STUDIO_EXPORT_GODOT] = {"godot", N_("Godot Project")},
        [STUDIO_EXPORT_MATERIAL] = {"material", N_("Material File")},
        {0},
    };
    return formats;
}

const StudioChoice *studio_carriages(void)
{
    static const StudioChoice carriages[] = {
        [STUDIO_CARRIED] = {"carried", N_("Carried")},
        [STUDIO_APPROXIMATED] = {"approximated", N_("Approximated")},
        [STUDIO_NOT_CARRIED] = {"not_carried", N_("Not carried")},
        {0},
    };
    return carriages;
}

static void write_material_settings(const StudioExport *export, StudioReceipt *receipt)
{
    g_autoptr(JsonObject) settings = studio_material_settings_to_json(export->frame.material);
    STUDIO_EACH (StudioSetting, setting, studio_settings())
        if (json_object_has_member(settings, setting->key))
            studio_receipt_carry(receipt, setting, _("In the file"));
    studio_receipt_carry_mask(receipt, _("In the file"));
}

static bool build_material(const StudioExport *export, StudioBundle *bundle, GError **error)
{
    GBytes *text = studio_material_encode_checked(export->frame.material, error);
    if (text)
        studio_bundle_add(bundle, "", text);
    return text != NULL;
}

static const struct {
    bool (*build)(const StudioExport *export, StudioBundle *bundle, GError **error);

    /* Runs only the quick part of the build that writes settings, and keeps no files. */
    void (*rehearse)(const StudioExport *export, StudioReceipt *receipt);
} exporters[] = {
    [STUDIO_EXPORT_PACK] = {.build = studio_export_pack, .rehearse = studio_rehearse_pack},
    [STUDIO_EXPORT_GOANNA] = {.build = studio_export_goanna, .rehearse = studio_rehearse_goanna},
    [STUDIO_EXPORT_GODOT] = {.build = studio_export_godot, .rehearse = studio_rehearse_godot},
    [STUDIO_EXPORT_MATERIAL] = {.build = build_material, .rehearse = write_material_settings},
};

static void clear_change(gpointer change)
{
    g_free(((StudioChange *)change)->label);
}

GArray *studio_export_list_changes(const StudioExport *export)
{
    const StudioMaterial *material = export->frame.material;
    g_auto(StudioReceipt) receipt = studio_receipt_start(material);
    exporters[export->format].rehearse(export, &receipt);
    GArray *changes = g_array_new(FALSE, FALSE, sizeof(StudioChange));
    g_array_set_clear_func(changes, clear_change);
    STUDIO_EACH (StudioSetting, setting, studio_settings()) {
        if (setting->group == &studio_view_group ||
            !(studio_material_is_tuned(material, setting) ||
              studio_material_repeats_baked(material, setting)))
            continue;
        StudioChange change = receipt.settings[studio_setting_index(setting)];
        change.key = setting->key;
        change.label = g_strdup_printf(_("%s: %s"), studio_setting_translate(setting->group->label),
                                       _(setting->label));
        g_array_append_val(changes, change);
    }
    if (studio_material_get_artwork(material, &studio_lava_mask_role)) {
        StudioChange change = receipt.mask;
        change.key = studio_lava_mask_role.key;
        change.label = g_strdup(_(studio_lava_mask_role.label));
        g_array_append_val(changes, change);
    }
    return changes;
}

StudioBundle *studio_export_build(const StudioExport *export, GError **error)
{
    g_autoptr(StudioBundle) bundle = studio_bundle_new();
    return exporters[export->format].build(export, bundle, error) ? g_steal_pointer(&bundle) : NULL;
}
