#include "export/godot-materials-private.h"

#include "export/godot-text-private.h"
#include "light/lamps.h"
#include "render/block-look-private.h"
#include "render/shader-text-private.h"

/* Godot's BaseMaterial3D. */
enum {
    DIFFUSE_LAMBERT = 1,
    SPECULAR_DISABLED = 2,
    FILTER_NEAREST_MIPMAPS = 2,
    TRANSPARENCY_ALPHA = 1,
    EMISSION_MULTIPLY = 1,
};

/* Adds the shader and the texture of this name, and returns the start of the material. */
static GString *start_material(StudioBundle *bundle, const char *name, const StudioArtwork *artwork,
                               bool all_frames)
{
    g_autofree char *source = g_strdup_printf("godot/%s.gdshader", name);
    g_autofree char *shader = g_strdup_printf("../shaders/%s.gdshader", name);
    g_autofree char *texture = g_strdup_printf("../textures/%s.tres", name);
    studio_bundle_add_text(bundle, shader + strlen("../"), studio_shader_text(source));
    studio_bundle_add_text(bundle, texture + strlen("../"),
                           studio_godot_texture_new(artwork, all_frames));
    return studio_godot_material_new(shader, all_frames ? "Texture2DArray" : "Texture2D", texture);
}

static void put_settings(GString *text, const StudioMaterial *material, unsigned groups)
{
    for (StudioSettingId id = 0; id < STUDIO_SETTING_COUNT; id++) {
        const StudioSetting *setting = studio_setting(id);
        if (!setting->uniform || !(groups & 1U << setting->group) ||
            id == STUDIO_LAVA_CRUST_STRENGTH)
            continue;
        g_autofree char *key = g_strconcat("shader_parameter/", setting->uniform, NULL);
        if (setting->type == STUDIO_TYPE_COLOR)
            studio_godot_put_color(
                text, key, studio_rgb_to_srgb((uint32_t)studio_material_get_int(material, id)));
        else
            studio_godot_put_number(text, key, studio_material_get(material, id));
    }
}

/* The heat is the artwork again, unless a mask was painted. */
static void put_heat(StudioBundle *bundle, GString *lava, const StudioMaterial *material)
{
    const bool masked = studio_material_get_artwork(material, STUDIO_ROLE_LAVA_MASK) != NULL;
    g_string_append_printf(lava, "shader_parameter/heat_tex = ExtResource(\"%s\")\n",
                           masked ? "heat" : "texture");
    if (!masked)
        return;
    studio_bundle_add_text(bundle, "textures/lava_heat.tres",
                           studio_godot_texture_new(studio_material_get_heat(material), false));
    g_string_insert(
        lava, strstr(lava->str, "\n[resource]") - lava->str,
        "[ext_resource type=\"Texture2D\" path=\"../textures/lava_heat.tres\" id=\"heat\"]\n");
}

void studio_godot_add_materials(StudioBundle *bundle, const StudioMaterial *material)
{
    GString *lava = start_material(bundle, "lava",
                                   studio_material_get_drawn(material, STUDIO_ROLE_LAVA), false);
    put_heat(bundle, lava, material);
    studio_godot_put_lava_uniforms(lava, material, studio_material_get_crust(material));
    put_settings(lava, material,
                 1U << STUDIO_GROUP_CRUST | 1U << STUDIO_GROUP_FLOW | 1U << STUDIO_GROUP_EMISSION);
    studio_bundle_add_text(bundle, "materials/lava.tres", lava);

    GString *nether = start_material(bundle, "portal_nether",
                                     studio_material_get_drawn(material, STUDIO_ROLE_NETHER), true);
    put_settings(nether, material, 1U << STUDIO_GROUP_NETHER);
    studio_bundle_add_text(bundle, "materials/portal_nether.tres", nether);

    GString *end = start_material(bundle, "portal_end",
                                  studio_material_get_drawn(material, STUDIO_ROLE_END), true);
    put_settings(end, material, 1U << STUDIO_GROUP_END);
    studio_bundle_add_text(bundle, "materials/portal_end.tres", end);
}

static GString *block_material_new(const StudioBlock *block, const char *texture,
                                   const StudioMaterial *material)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text,
                    "[gd_resource type=\"StandardMaterial3D\" format=3]\n\n"
                    "[ext_resource type=\"Texture2D\" path=\"../%s\" id=\"texture\"]\n\n"
                    "[resource]\nalbedo_texture = ExtResource(\"texture\")\n",
                    texture);
    studio_godot_put_string(text, "resource_name", block->name);
    studio_godot_put_int(text, "diffuse_mode", DIFFUSE_LAMBERT);
    studio_godot_put_int(text, "specular_mode", SPECULAR_DISABLED);
    studio_godot_put_number(text, "metallic_specular", 0);
    studio_godot_put_int(text, "texture_filter", FILTER_NEAREST_MIPMAPS);
    if (studio_block_is_see_through(block))
        studio_godot_put_int(text, "transparency", TRANSPARENCY_ALPHA);
    const float glow = studio_block_glow(block, material);
    if (glow > 0) {
        studio_godot_put_bool(text, "emission_enabled", true);
        studio_godot_put_color(text, "emission", glms_vec3_one());
        studio_godot_put_number(text, "emission_energy_multiplier", glow);
        studio_godot_put_int(text, "emission_operator", EMISSION_MULTIPLY);
        g_string_append(text, "emission_texture = ExtResource(\"texture\")\n");
    }
    return text;
}

char *studio_godot_add_block_material(StudioBundle *bundle, const StudioBlock *block, int id,
                                      const StudioMaterial *material)
{
    if (studio_block_is_sheet(block))
        return g_strdup(block->shape == STUDIO_SHAPE_END_SHEET ? "materials/portal_end.tres"
                                                               : "materials/portal_nether.tres");
    if (studio_block_is_see_through(block) && studio_material_get_bool(material, STUDIO_VIEW_CLAY))
        return NULL;

    const StudioSkinContent content = studio_block_skin(block, material, STUDIO_SIDE_TOP, 0);
    g_autoptr(StudioImage) image = studio_skin_content_draw(&content);
    g_autoptr(StudioArtwork) artwork = studio_artwork_new_unsaved(image);
    g_autofree char *texture = g_strdup_printf("textures/block_%d.tres", id);
    char *path = g_strdup_printf("materials/block_%d.tres", id);
    studio_bundle_add_text(bundle, texture, studio_godot_texture_new(artwork, false));
    studio_bundle_add_text(bundle, path, block_material_new(block, texture, material));
    return path;
}
