#include "export/formats-private.h"

#include "base/json-private.h"
#include "clients/goanna/lamp-color.h"
#include "clients/goanna/lamps.h"
#include "clients/goanna/settings.h"
#include "config.h"
#include "export/godot-text-private.h"
#include "image/png-codec.h"
#include "materials/end/settings.h"
#include "materials/lava/settings.h"
#include "materials/nether/settings.h"

#include <glib/gi18n-lib.h>

/* Left to itself, Godot would make no mipmaps, and compress the texture once it is used in 3D. */
static const char import_settings[] =
    "[remap]\n\nimporter=\"texture\"\ntype=\"CompressedTexture2D\"\n\n"
    "[params]\n\ncompress/mode=0\nmipmaps/generate=true\n"
    "process/fix_alpha_border=false\ndetect_3d/compress_to=0\n";

/* Each is that of one of Goanna's shaders, and of our files for it. */
static const char *name_of(const StudioRole *role)
{
    if (role == &studio_lava_role)
        return "lava";
    if (role == &studio_nether_role)
        return "portal_nether";
    return role == &studio_end_role ? "portal_end" : NULL;
}

static void add_texture(StudioBundle *bundle, const StudioMaterial *material,
                        const StudioRole *role)
{
    g_autofree char *texture = g_strconcat(name_of(role), ".png", NULL);
    g_autofree char *import = g_strconcat(texture, ".import", NULL);
    studio_bundle_add(bundle, texture,
                      studio_png_encode(studio_material_get_drawn(material, role)->first_frame));
    studio_bundle_add_text(bundle, import, g_string_new(import_settings));
}

static GString *start_material(const StudioReceipt *receipt, const StudioRole *role)
{
    g_autofree char *shader = g_strdup_printf("res://shaders/%s.gdshader", name_of(role));
    g_autofree char *texture = g_strconcat(name_of(role), ".png", NULL);
    GString *text = studio_godot_material_new(shader, "Texture2D", texture);
    studio_godot_put_string(text, "resource_name",
                            studio_material_get_drawn(receipt->written, role)->name);
    return text;
}

static void put_uniform(GString *text, StudioReceipt *receipt, const StudioSetting *setting)
{
    studio_godot_put_setting(text, receipt, setting, _("A uniform of Goanna’s shader"));
}

/* Nothing in Goanna reads the file, so what goes into it is not carried. */
static double for_lamps(StudioReceipt *receipt, const StudioSetting *setting)
{
    return studio_receipt_take(receipt, setting, STUDIO_NOT_CARRIED,
                               _("It is in lamps.json, for a developer to apply"));
}

static GBytes *describe_lamps(StudioReceipt *receipt)
{
    const StudioMaterial *material = receipt->written;
    const StudioLamp lamp = {.level = studio_material_get_int(material, &studio_lava_light_level),
                             .is_liquid = true};
    g_autoptr(JsonObject) lamps = studio_json_new_document("scoria-lamps", 1);
    json_object_set_boolean_member(lamps, "enabled",
                                   for_lamps(receipt, &studio_lamps_enabled) != 0);
    json_object_set_int_member(lamps, "light_level", lamp.level);
    json_object_set_double_member(lamps, "liquid_boost", for_lamps(receipt, &studio_lamps_energy));
    json_object_set_double_member(lamps, "energy", studio_lamp_energy(&lamp, material));
    json_object_set_double_member(lamps, "range", studio_lamp_range(&lamp));
    json_object_set_double_member(lamps, "height", for_lamps(receipt, &studio_lamps_height));
    json_object_set_double_member(lamps, "spacing", for_lamps(receipt, &studio_lamps_spacing));
    json_object_set_double_member(lamps, "flicker", for_lamps(receipt, &studio_lamps_flicker));
    json_object_set_int_member(lamps, "budget", (gint64)for_lamps(receipt, &studio_lamps_budget));
    json_object_set_boolean_member(lamps, "shadows",
                                   for_lamps(receipt, &studio_lamps_shadows) != 0);
    studio_json_set_triple(
        lamps, "source_color",
        studio_artwork_lamp_color(studio_material_get_drawn(material, &studio_lava_role)).raw);
    studio_json_set_triple(
        lamps, "flowing_color",
        studio_artwork_lamp_color(studio_material_get_drawn(material, &studio_lava_flowing_role))
            .raw);
    return studio_json_print(lamps);
}

static void add_settings(StudioBundle *bundle, StudioReceipt *receipt)
{
    studio_receipt_explain_all(receipt, _("Goanna’s shaders have no such uniform"));
    studio_receipt_explain(receipt, &studio_lamps_bounce, _("Goanna’s lamps do not bounce"));
    studio_receipt_explain(receipt, &studio_lava_tint, _("Goanna takes it from the mesh"));

    GString *lava = start_material(receipt, &studio_lava_role);
    studio_godot_put_lava_uniforms(lava, receipt, _("In the material, though play overwrites it"));
    put_uniform(lava, receipt, &studio_lava_crust_height);
    put_uniform(lava, receipt, &studio_lava_flow_speed);
    put_uniform(lava, receipt, &studio_lava_texture_scale);
    studio_bundle_add_text(bundle, "lava.tres", lava);

    GString *nether = start_material(receipt, &studio_nether_role);
    put_uniform(nether, receipt, &studio_nether_refraction);
    studio_bundle_add_text(bundle, "portal_nether.tres", nether);

    GString *end = start_material(receipt, &studio_end_role);
    put_uniform(end, receipt, &studio_end_parallax_depth);
    studio_bundle_add_text(bundle, "portal_end.tres", end);
    studio_bundle_add(bundle, "lamps.json", describe_lamps(receipt));
}

void studio_rehearse_goanna(const StudioExport *export G_GNUC_UNUSED, StudioReceipt *receipt)
{
    g_autoptr(StudioBundle) scratch = studio_bundle_new();
    add_settings(scratch, receipt);
}

bool studio_export_goanna(const StudioExport *export, StudioBundle *bundle,
                          GError **error G_GNUC_UNUSED)
{
    g_auto(StudioReceipt) receipt = studio_receipt_start(export->frame.material);
    add_settings(bundle, &receipt);
    STUDIO_EACH (StudioRole, role, studio_roles())
        if (name_of(role))
            add_texture(bundle, receipt.written, role);
    return true;
}
