#include "export/formats-private.h"

#include "base/json-private.h"
#include "config.h"
#include "export/godot-text-private.h"
#include "image/png-codec.h"
#include "light/lamps.h"

#include <glib/gi18n-lib.h>

/* Left to itself, Godot would make no mipmaps, and compress the texture once it is used in 3D. */
static const char import_settings[] =
    "[remap]\n\nimporter=\"texture\"\ntype=\"CompressedTexture2D\"\n\n"
    "[params]\n\ncompress/mode=0\nmipmaps/generate=true\n"
    "process/fix_alpha_border=false\ndetect_3d/compress_to=0\n";

/* Each is that of one of Goanna's shaders, and of our files for it. */
static const char *const names[STUDIO_ROLE_COUNT] = {
    [STUDIO_ROLE_LAVA] = "lava",
    [STUDIO_ROLE_NETHER] = "portal_nether",
    [STUDIO_ROLE_END] = "portal_end",
};

static void add_texture(StudioBundle *bundle, const StudioMaterial *material, StudioRole role)
{
    g_autofree char *texture = g_strconcat(names[role], ".png", NULL);
    g_autofree char *import = g_strconcat(texture, ".import", NULL);
    studio_bundle_add(bundle, texture,
                      studio_png_encode(studio_material_get_drawn(material, role)->first_frame));
    studio_bundle_add_text(bundle, import, g_string_new(import_settings));
}

static GString *start_material(const StudioReceipt *receipt, StudioRole role)
{
    g_autofree char *shader = g_strdup_printf("res://shaders/%s.gdshader", names[role]);
    g_autofree char *texture = g_strconcat(names[role], ".png", NULL);
    GString *text = studio_godot_material_new(shader, "Texture2D", texture);
    studio_godot_put_string(text, "resource_name",
                            studio_material_get_drawn(receipt->written, role)->name);
    return text;
}

static void put_uniform(GString *text, StudioReceipt *receipt, StudioSettingId id)
{
    studio_godot_put_setting(text, receipt, id, _("A uniform of Goanna’s shader"));
}

/* Nothing in Goanna reads the file, so what goes into it is not carried. */
static double for_lamps(StudioReceipt *receipt, StudioSettingId id)
{
    return studio_receipt_take(receipt, id, STUDIO_NOT_CARRIED,
                               _("It is in lamps.json, for a developer to apply"));
}

static GBytes *describe_lamps(StudioReceipt *receipt)
{
    const StudioMaterial *material = receipt->written;
    const StudioLamp lamp = {.level = studio_material_get_int(material, STUDIO_LAVA_LIGHT_LEVEL),
                             .is_liquid = true};
    g_autoptr(JsonObject) lamps = studio_json_new_document("scoria-lamps", 1);
    json_object_set_boolean_member(lamps, "enabled", for_lamps(receipt, STUDIO_LAMPS_ENABLED) != 0);
    json_object_set_int_member(lamps, "light_level", lamp.level);
    json_object_set_double_member(lamps, "liquid_boost", for_lamps(receipt, STUDIO_LAMPS_ENERGY));
    json_object_set_double_member(lamps, "energy", studio_lamp_energy(&lamp, material));
    json_object_set_double_member(lamps, "range", studio_lamp_range(&lamp));
    json_object_set_double_member(lamps, "height", for_lamps(receipt, STUDIO_LAMPS_HEIGHT));
    json_object_set_double_member(lamps, "spacing", for_lamps(receipt, STUDIO_LAMPS_SPACING));
    json_object_set_double_member(lamps, "flicker", for_lamps(receipt, STUDIO_LAMPS_FLICKER));
    json_object_set_int_member(lamps, "budget", (gint64)for_lamps(receipt, STUDIO_LAMPS_BUDGET));
    json_object_set_boolean_member(lamps, "shadows", for_lamps(receipt, STUDIO_LAMPS_SHADOWS) != 0);
    studio_json_set_triple(
        lamps, "source_color",
        studio_material_get_drawn(material, STUDIO_ROLE_LAVA)->calibration.lamp_color.raw);
    studio_json_set_triple(
        lamps, "flowing_color",
        studio_material_get_drawn(material, STUDIO_ROLE_LAVA_FLOWING)->calibration.lamp_color.raw);
    return studio_json_print(lamps);
}

static void add_settings(StudioBundle *bundle, StudioReceipt *receipt)
{
    studio_receipt_explain_all(receipt, _("Goanna’s shaders have no such uniform"));
    studio_receipt_explain(receipt, STUDIO_LAMPS_BOUNCE, _("Goanna’s lamps do not bounce"));
    studio_receipt_explain(receipt, STUDIO_LAVA_TINT, _("Goanna takes it from the mesh"));

    GString *lava = start_material(receipt, STUDIO_ROLE_LAVA);
    studio_godot_put_lava_uniforms(lava, receipt, _("In the material, though play overwrites it"));
    put_uniform(lava, receipt, STUDIO_LAVA_CRUST_HEIGHT);
    put_uniform(lava, receipt, STUDIO_LAVA_FLOW_SPEED);
    put_uniform(lava, receipt, STUDIO_LAVA_TEXTURE_SCALE);
    studio_bundle_add_text(bundle, "lava.tres", lava);

    GString *nether = start_material(receipt, STUDIO_ROLE_NETHER);
    put_uniform(nether, receipt, STUDIO_NETHER_REFRACTION);
    studio_bundle_add_text(bundle, "portal_nether.tres", nether);

    GString *end = start_material(receipt, STUDIO_ROLE_END);
    put_uniform(end, receipt, STUDIO_END_PARALLAX_DEPTH);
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
    for (StudioRole role = 0; role < STUDIO_ROLE_COUNT; role++)
        if (names[role])
            add_texture(bundle, receipt.written, role);
    return true;
}
