#include "export/shader-material-private.h"

#include "export/godot-text-private.h"

/* With NULL for the sampler, that of the first role. */
static char *name_texture(const StudioShaderMaterial *shaded, const StudioSampler *sampler)
{
    return g_strconcat(shaded->first_pass->name, shaded->variant, sampler ? "_" : "",
                       sampler ? sampler->name : "", NULL);
}

static void refer(GString *text, const char *type, const char *folder, const char *name,
                  const char *suffix, const char *id)
{
    g_string_append_printf(text, "[ext_resource type=\"%s\" path=\"%s%s%s\" id=\"%s\"]\n", type,
                           folder, name, suffix, id);
}

static void refer_to_texture(GString *text, const StudioShaderMaterial *shaded,
                             const StudioSampler *sampler)
{
    g_autofree char *name = name_texture(shaded, sampler);
    refer(text, shaded->all_frames ? "Texture2DArray" : "Texture2D", shaded->texture_folder, name,
          shaded->texture_suffix, sampler ? sampler->name : "texture");
}

/* `head` lists the files that the material refers to, and `body` sets its properties. */
static void put_sampler(GString *head, GString *body, const StudioShaderMaterial *shaded,
                        const StudioSampler *sampler, StudioReceipt *receipt)
{
    const bool has_own =
        sampler->role && studio_receipt_carry_role(receipt, sampler->role, receipt->uniform_reason);
    g_string_append_printf(body, "shader_parameter/%s = ExtResource(\"%s\")\n", sampler->uniform,
                           has_own ? sampler->name : "texture");
    if (has_own)
        refer_to_texture(head, shaded, sampler);
}

void studio_shader_material_put_setting(GString *text, StudioReceipt *receipt,
                                        const StudioSetting *setting)
{
    g_autofree char *key = g_strconcat("shader_parameter/", setting->uniform, NULL);
    const double value = studio_receipt_carry_uniform(receipt, setting);
    if (setting->type == STUDIO_TYPE_COLOR)
        studio_godot_put_color(text, key, studio_rgb_to_srgb((uint32_t)value));
    else
        studio_godot_put_number(text, key, value);
}

GString *studio_shader_material_print(const StudioShaderMaterial *shaded,
                                      const StudioShaderPass *pass, StudioReceipt *receipt)
{
    GString *head = g_string_new("[gd_resource type=\"ShaderMaterial\" format=3]\n\n");
    g_autoptr(GString) body =
        g_string_new("\n[resource]\nshader = ExtResource(\"shader\")\n"
                     "shader_parameter/albedo_tex = ExtResource(\"texture\")\n"
                     "shader_parameter/preview_time = -1.0\n");
    refer(head, "Shader", shaded->shader_folder, pass->name, ".gdshader", "shader");
    refer_to_texture(head, shaded, NULL);
    if (shaded->named_after_art)
        studio_godot_put_string(
            body, "resource_name",
            studio_material_get_drawn(receipt->written, shaded->kind->roles[0])->name);
    if (pass->render_priority != 0)
        studio_godot_put_int(body, "render_priority", pass->render_priority);
    if (pass->next_pass) {
        g_autofree char *next = g_strconcat(pass->next_pass->name, shaded->variant, NULL);
        refer(head, "Material", "", next, ".tres", "next_pass");
        g_string_append(body, "next_pass = ExtResource(\"next_pass\")\n");
    }
    if (pass->samplers)
        STUDIO_EACH (StudioSampler, sampler, pass->samplers)
            put_sampler(head, body, shaded, sampler, receipt);
    if (pass->put_uniforms)
        pass->put_uniforms(body, receipt);
    if (pass->settings)
        STUDIO_EACH (StudioSetting, setting, pass->settings)
            studio_shader_material_put_setting(body, receipt, setting);
    return g_string_append(head, body->str);
}

void studio_shader_material_add_textures(const StudioShaderMaterial *shaded,
                                         const StudioMaterial *written, StudioBundle *bundle)
{
    g_autofree char *first = name_texture(shaded, NULL);
    shaded->add_texture(bundle, first, studio_material_get_drawn(written, shaded->kind->roles[0]),
                        shaded->all_frames);
    for (const StudioShaderPass *pass = shaded->first_pass; pass; pass = pass->next_pass) {
        if (!pass->samplers)
            continue;
        STUDIO_EACH (StudioSampler, sampler, pass->samplers) {
            if (!sampler->role || !studio_material_get_artwork(written, sampler->role))
                continue;
            g_autofree char *name = name_texture(shaded, sampler);
            shaded->add_texture(bundle, name, studio_material_get_drawn(written, sampler->role),
                                shaded->all_frames);
        }
    }
}
