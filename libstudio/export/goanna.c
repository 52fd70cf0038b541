#include "export/formats-private.h"

#include "art/png-codec.h"
#include "base/json-private.h"
#include "export/godot-text-private.h"
#include "light/lamps.h"

/* Left to itself, Godot would make no mipmaps, and compress the texture once it is used in 3D. */
static const char import_settings[] =
    "[remap]\n\nimporter=\"texture\"\ntype=\"CompressedTexture2D\"\n\n"
    "[params]\n\ncompress/mode=0\nmipmaps/generate=true\n"
    "process/fix_alpha_border=false\ndetect_3d/compress_to=0\n";

/* Adds NAME.png, and returns the start of NAME.tres for the game's shader of that name. */
static GString *start_material(StudioBundle *bundle, const StudioMaterial *material,
                               StudioRole role, const char *name)
{
    const StudioArtwork *artwork = studio_material_get_drawn(material, role);
    g_autofree char *shader = g_strdup_printf("res://shaders/%s.gdshader", name);
    g_autofree char *texture = g_strconcat(name, ".png", NULL);
    g_autofree char *import = g_strconcat(texture, ".import", NULL);
    studio_bundle_add(bundle, texture, studio_png_encode(artwork->first_frame));
    studio_bundle_add_text(bundle, import, g_string_new(import_settings));
    GString *text = studio_godot_material_new(shader, "Texture2D", texture);
    studio_godot_put_string(text, "resource_name", artwork->name);
    return text;
}

static void put_setting(GString *text, const StudioMaterial *material, StudioSettingId id)
{
    g_autofree char *key = g_strconcat("shader_parameter/", studio_setting(id)->uniform, NULL);
    studio_godot_put_number(text, key, studio_material_get(material, id));
}

static GBytes *describe_lamps(const StudioMaterial *material)
{
    const StudioLamp lamp = {.level = studio_material_get_int(material, STUDIO_LAVA_LIGHT_LEVEL),
                             .is_liquid = true};
    g_autoptr(JsonObject) lamps = studio_json_new_document("scoria-lamps", 1);
    json_object_set_boolean_member(lamps, "enabled",
                                   studio_material_get_bool(material, STUDIO_LAMPS_ENABLED));
    json_object_set_int_member(lamps, "light_level", lamp.level);
    json_object_set_double_member(lamps, "liquid_boost",
                                  studio_material_get(material, STUDIO_LAMPS_ENERGY));
    json_object_set_double_member(lamps, "energy", studio_lamp_energy(&lamp, material));
    json_object_set_double_member(lamps, "range", studio_lamp_range(&lamp));
    json_object_set_double_member(lamps, "height",
                                  studio_material_get(material, STUDIO_LAMPS_HEIGHT));
    json_object_set_double_member(lamps, "spacing",
                                  studio_material_get(material, STUDIO_LAMPS_SPACING));
    json_object_set_double_member(lamps, "flicker",
                                  studio_material_get(material, STUDIO_LAMPS_FLICKER));
    json_object_set_int_member(lamps, "budget",
                               studio_material_get_int(material, STUDIO_LAMPS_BUDGET));
    json_object_set_boolean_member(lamps, "shadows",
                                   studio_material_get_bool(material, STUDIO_LAMPS_SHADOWS));
    studio_json_set_triple(
        lamps, "source_color",
        studio_material_get_drawn(material, STUDIO_ROLE_LAVA)->calibration.lamp_color.raw);
    studio_json_set_triple(
        lamps, "flowing_color",
        studio_material_get_drawn(material, STUDIO_ROLE_LAVA_FLOWING)->calibration.lamp_color.raw);
    return studio_json_print(lamps);
}

void studio_export_goanna(const StudioExport *export, StudioBundle *bundle)
{
    g_autoptr(StudioMaterial) material = studio_material_copy(export->frame.material);
    studio_material_set_artwork(material, STUDIO_ROLE_LAVA_MASK, NULL);

    GString *lava = start_material(bundle, material, STUDIO_ROLE_LAVA, "lava");
    studio_godot_put_lava_uniforms(lava, material, studio_material_get_crust(material));
    put_setting(lava, material, STUDIO_LAVA_CRUST_HEIGHT);
    put_setting(lava, material, STUDIO_LAVA_FLOW_SPEED);
    put_setting(lava, material, STUDIO_LAVA_TEXTURE_SCALE);
    studio_bundle_add_text(bundle, "lava.tres", lava);

    GString *nether = start_material(bundle, material, STUDIO_ROLE_NETHER, "portal_nether");
    put_setting(nether, material, STUDIO_NETHER_REFRACTION);
    studio_bundle_add_text(bundle, "portal_nether.tres", nether);

    GString *end = start_material(bundle, material, STUDIO_ROLE_END, "portal_end");
    put_setting(end, material, STUDIO_END_PARALLAX_DEPTH);
    studio_bundle_add_text(bundle, "portal_end.tres", end);
    studio_bundle_add(bundle, "lamps.json", describe_lamps(material));
}
