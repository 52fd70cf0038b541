#include "export/godot-text-private.h"

#include "clients/goanna/settings.h"
#include "config.h"
#include "export/strip-private.h"
#include "materials/lava/settings.h"

#include <glib/gi18n-lib.h>

enum {
    MOST_LAYERS = 256
};

/* With a point, as Godot would read a bare whole number as an integer. */
static void append_number(GString *text, double value)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append(text, g_ascii_formatd(digits, sizeof digits, "%.7g", value));
    if (!strpbrk(digits, ".e"))
        g_string_append(text, ".0");
}

void studio_godot_append_numbers(GString *text, const char *type, const float *values, size_t count)
{
    g_string_append_printf(text, "%s(", type);
    for (size_t i = 0; i < count; i++) {
        append_number(text, values[i]);
        g_string_append(text, i + 1 < count ? ", " : ")");
    }
}

void studio_godot_append_bytes(GString *text, const void *data, size_t size)
{
    g_autofree char *encoded = g_base64_encode(data, size);
    g_string_append(text, "PackedByteArray(\"");
    g_string_append(text, encoded);
    g_string_append(text, "\")");
}

void studio_godot_put_number(GString *text, const char *key, double value)
{
    g_string_append_printf(text, "%s = ", key);
    append_number(text, value);
    g_string_append_c(text, '\n');
}

void studio_godot_put_int(GString *text, const char *key, gint64 value)
{
    g_string_append_printf(text, "%s = %" G_GINT64_FORMAT "\n", key, value);
}

void studio_godot_put_bool(GString *text, const char *key, bool value)
{
    g_string_append_printf(text, "%s = %s\n", key, value ? "true" : "false");
}

void studio_godot_put_numbers(GString *text, const char *key, const char *type, const float *values,
                              size_t count)
{
    g_string_append_printf(text, "%s = ", key);
    studio_godot_append_numbers(text, type, values, count);
    g_string_append_c(text, '\n');
}

void studio_godot_put_color(GString *text, const char *key, vec3s srgb)
{
    studio_godot_put_numbers(text, key, "Color", (const float[]){srgb.x, srgb.y, srgb.z, 1}, 4);
}

void studio_godot_put_string(GString *text, const char *key, const char *value)
{
    g_string_append_printf(text, "%s = \"", key);
    for (const char *c = value; *c; c++) {
        if (g_ascii_iscntrl(*c) || *c == '"' || *c == '\\')
            g_string_append_printf(text, "\\u%04x", (unsigned)*c);
        else
            g_string_append_c(text, *c);
    }
    g_string_append(text, "\"\n");
}

GString *studio_godot_material_new(const char *shader, const char *texture_type,
                                   const char *texture)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text,
                    "[gd_resource type=\"ShaderMaterial\" format=3]\n\n"
                    "[ext_resource type=\"Shader\" path=\"%s\" id=\"shader\"]\n"
                    "[ext_resource type=\"%s\" path=\"%s\" id=\"texture\"]\n\n"
                    "[resource]\nshader = ExtResource(\"shader\")\n"
                    "shader_parameter/albedo_tex = ExtResource(\"texture\")\n"
                    "shader_parameter/preview_time = -1.0\n",
                    shader, texture_type, texture);
    return text;
}

void studio_godot_put_setting(GString *text, StudioReceipt *receipt, const StudioSetting *setting,
                              const char *reason)
{
    g_autofree char *key = g_strconcat("shader_parameter/", setting->uniform, NULL);
    const double value = studio_receipt_carry(receipt, setting, reason);
    if (setting->type == STUDIO_TYPE_COLOR)
        studio_godot_put_color(text, key, studio_rgb_to_srgb((uint32_t)value));
    else
        studio_godot_put_number(text, key, value);
}

void studio_godot_put_lava_uniforms(GString *text, StudioReceipt *receipt, const char *reason)
{
    /* The game sets the light level, and the tier reduces the art that the crust is measured on. */
    static const StudioSetting *const sources[] = {&studio_game_profile, &studio_game_tier,
                                                   &studio_lava_emission, &studio_lava_light_level,
                                                   &studio_lava_crust_strength};
    const StudioMaterial *material = receipt->written;
    for (size_t i = 0; i < G_N_ELEMENTS(sources); i++)
        studio_receipt_carry(receipt, sources[i], reason);
    STUDIO_EACH (StudioSetting, setting,
                 STUDIO_LIST(StudioSetting, &studio_lava_crust_low, &studio_lava_crust_high)) {
        if (studio_material_get_artwork(material, &studio_lava_mask_role))
            studio_receipt_explain(receipt, setting, _("The painted mask takes its place"));
        else
            studio_receipt_carry(receipt, setting, reason);
    }
    const StudioCrust crust = studio_lava_get_crust(material);
    studio_godot_put_number(text, "shader_parameter/emission_energy",
                            studio_lava_get_emission(material));
    studio_godot_put_numbers(text, "shader_parameter/crust_range", "Vector2",
                             (const float[]){crust.low, studio_crust_top(crust)}, 2);
    studio_godot_put_number(text, "shader_parameter/crust_strength", crust.strength);
    studio_godot_put_bool(text, "shader_parameter/surface_geometry", true);
}

static void append_image(GString *text, int id, StudioImage *frame)
{
    g_autoptr(GByteArray) levels = g_byte_array_new();
    StudioImage *level = studio_image_ref(frame);
    for (guint i = g_bit_storage((gulong)MAX(frame->width, frame->height)); i > 0; i--) {
        g_byte_array_append(levels, (const guint8 *)level->pixels,
                            (guint)(studio_image_area(level) * sizeof(StudioPixel)));
        StudioImage *half = studio_image_halve(level);
        studio_image_unref(level);
        level = half;
    }
    studio_image_unref(level);
    g_string_append_printf(text,
                           "[sub_resource type=\"Image\" id=\"%d\"]\ndata = {\n\"data\": ", id);
    studio_godot_append_bytes(text, levels->data, levels->len);
    g_string_append_printf(
        text,
        ",\n\"format\": \"RGBA8\",\n\"width\": %d,\n\"height\": %d,\n\"mipmaps\": true\n}\n\n",
        frame->width, frame->height);
}

GString *studio_godot_texture_new(const StudioArtwork *artwork, bool all_frames)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "[gd_resource type=\"%s\" format=4]\n\n",
                    all_frames ? "Texture2DArray" : "ImageTexture");
    g_autoptr(GArray) order = studio_strip_order(artwork, MOST_LAYERS, NULL);
    const int count = all_frames ? (int)order->len : 1;
    for (int i = 0; i < count; i++) {
        g_autoptr(StudioImage) frame =
            studio_artwork_copy_frame(artwork, all_frames ? g_array_index(order, int, i) : 0);
        append_image(text, i, frame);
    }
    g_string_append(text, "[resource]\n");
    studio_godot_put_string(text, "resource_name", artwork->name);
    if (!all_frames)
        return g_string_append(text, "image = SubResource(\"0\")\n");
    g_string_append(text, "_images = Array[Image]([");
    for (int i = 0; i < count; i++)
        g_string_append_printf(text, "%sSubResource(\"%d\")", i > 0 ? ", " : "", i);
    return g_string_append(text, "])\n");
}
