#include "export/godot-materials-private.h"

#include "clients/goanna/lamps.h"
#include "config.h"
#include "export/godot-text-private.h"
#include "materials/end/settings.h"
#include "materials/lava/settings.h"
#include "materials/nether/settings.h"
#include "render/block-look.h"
#include "render/shader-text.h"

#include <glib/gi18n-lib.h>

/* Godot's BaseMaterial3D. */
enum {
    DIFFUSE_LAMBERT = 1,
    SPECULAR_DISABLED = 2,
    FILTER_NEAREST_MIPMAPS = 2,
    TRANSPARENCY_ALPHA = 1,
    EMISSION_MULTIPLY = 1,
};

typedef struct {
    const char *name; /* Of the shader, the texture and the material. */
    const StudioRole *role;
    bool all_frames;
} Surface;

static const Surface surfaces[] = {
    {.name = "lava", .role = &studio_lava_role},
    {.name = "portal_nether", .role = &studio_nether_role, .all_frames = true},
    {.name = "portal_end", .role = &studio_end_role, .all_frames = true},
};

static bool declares(const GString *shader, const char *uniform)
{
    g_autofree char *pattern = g_strdup_printf("^uniform \\w+ %s\\b", uniform);
    return g_regex_match_simple(pattern, shader->str, G_REGEX_MULTILINE, 0);
}

/* The heat is the artwork again, unless a mask was painted. */
static void put_heat(GString *lava, StudioReceipt *receipt)
{
    const bool masked = studio_receipt_carry_mask(receipt, _("In the materials or the scene"));
    g_string_append_printf(lava, "shader_parameter/heat_tex = ExtResource(\"%s\")\n",
                           masked ? "heat" : "texture");
    if (masked)
        g_string_insert(
            lava, strstr(lava->str, "\n[resource]") - lava->str,
            "[ext_resource type=\"Texture2D\" path=\"../textures/lava_heat.tres\" id=\"heat\"]\n");
}

static void add_material(StudioBundle *bundle, StudioReceipt *receipt, const Surface *surface)
{
    const char *reason = _("In the materials or the scene");
    g_autofree char *source =
        g_strdup_printf("materials/%s/%s.gdshader", surface->role->key, surface->name);
    g_autofree char *shader_path = g_strdup_printf("../shaders/%s.gdshader", surface->name);
    g_autofree char *texture = g_strdup_printf("../textures/%s.tres", surface->name);
    g_autofree char *path = g_strdup_printf("materials/%s.tres", surface->name);
    GString *shader = studio_shader_text(source);
    GString *text = studio_godot_material_new(
        shader_path, surface->all_frames ? "Texture2DArray" : "Texture2D", texture);
    if (surface->role == &studio_lava_role) {
        put_heat(text, receipt);
        studio_godot_put_lava_uniforms(text, receipt, reason);
    }
    STUDIO_EACH (StudioSetting, setting, studio_settings()) {
        const char *uniform = setting->uniform;
        if (uniform && setting != &studio_lava_crust_strength && declares(shader, uniform))
            studio_godot_put_setting(text, receipt, setting, reason);
    }
    studio_bundle_add_text(bundle, shader_path + strlen("../"), shader);
    studio_bundle_add_text(bundle, path, text);
}

void studio_godot_add_materials(StudioBundle *bundle, StudioReceipt *receipt)
{
    for (size_t i = 0; i < G_N_ELEMENTS(surfaces); i++)
        add_material(bundle, receipt, &surfaces[i]);
}

void studio_godot_add_textures(StudioBundle *bundle, const StudioMaterial *material)
{
    for (const Surface *each = surfaces; each < surfaces + G_N_ELEMENTS(surfaces); each++) {
        g_autofree char *path = g_strdup_printf("textures/%s.tres", each->name);
        studio_bundle_add_text(
            bundle, path,
            studio_godot_texture_new(studio_material_get_drawn(material, each->role),
                                     each->all_frames));
    }
    if (studio_material_get_artwork(material, &studio_lava_mask_role))
        studio_bundle_add_text(bundle, "textures/lava_heat.tres",
                               studio_godot_texture_new(studio_lava_get_heat(material), false));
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
    if (studio_block_is_see_through(block) && studio_material_get_bool(material, &studio_view_clay))
        return NULL;

    const StudioTextureContent content = studio_block_texture(block, material, STUDIO_SIDE_TOP, 0);
    g_autoptr(StudioImage) image = studio_texture_content_draw(&content);
    g_autoptr(StudioArtwork) artwork = studio_artwork_new_unsaved(image);
    g_autofree char *texture = g_strdup_printf("textures/block_%d.tres", id);
    char *path = g_strdup_printf("materials/block_%d.tres", id);
    studio_bundle_add_text(bundle, texture, studio_godot_texture_new(artwork, false));
    studio_bundle_add_text(bundle, path, block_material_new(block, texture, material));
    return path;
}
