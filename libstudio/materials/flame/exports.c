#include "export/material-exports.h"

#include "clients/goanna/settings.h"
#include "config.h"
#include "export/godot-text-private.h"
#include "export/receipt-private.h"
#include "materials/flame/flame.h"
#include "materials/flame/settings.h"

#include <glib/gi18n-lib.h>

/* The game sets the light level, and the tier reduces the art that the ramp is measured on. */
static StudioFlameLook carry_look(StudioReceipt *receipt, const char *reason)
{
    STUDIO_EACH (StudioSetting, setting,
                 STUDIO_LIST(StudioSetting, &studio_game_profile, &studio_game_tier))
        studio_receipt_carry(receipt, setting, reason);
    STUDIO_EACH (StudioSetting, setting, studio_flame_settings)
        studio_receipt_carry(receipt, setting, reason);
    return studio_flame_look_of_role(receipt->written);
}

/* Goanna's shaders and Scoria's name their uniforms alike. The colours go as vectors, which Godot
 * does not decode, so they are written as the shader receives them in play. */
static void put_halo(GString *text, const StudioFlameLook *look)
{
    studio_godot_put_numbers(text, "shader_parameter/core_colour", "Vector3", look->core.raw, 3);
    studio_godot_put_number(text, "shader_parameter/flame_energy", look->energy);
}

static void put_body(GString *text, const StudioFlameLook *look)
{
    put_halo(text, look);
    studio_godot_put_numbers(text, "shader_parameter/tip_colour", "Vector3", look->tip.raw, 3);
    studio_godot_put_numbers(text, "shader_parameter/heat_range", "Vector2", look->heat_range.raw,
                             2);
}

static const char *const overwritten = N_("In the material, though play overwrites it");

static void put_goanna_halo(GString *text, StudioReceipt *receipt)
{
    const StudioFlameLook look = carry_look(receipt, _(overwritten));
    put_halo(text, &look);
}

static void put_goanna_body(GString *text, StudioReceipt *receipt)
{
    const StudioFlameLook look = carry_look(receipt, _(overwritten));
    put_body(text, &look);
}

static void put_godot_halo(GString *text, StudioReceipt *receipt)
{
    const StudioFlameLook look = carry_look(receipt, receipt->uniform_reason);
    put_halo(text, &look);
}

static void put_godot_body(GString *text, StudioReceipt *receipt)
{
    const StudioFlameLook look = carry_look(receipt, receipt->uniform_reason);
    put_body(text, &look);
}

static const StudioShaderPass goanna_halo = {.name = "flame_glow", .put_uniforms = put_goanna_halo};

/* Left to itself, Godot may draw a halo over its body. */
static const StudioShaderPass godot_halo = {
    .name = "flame_glow", .put_uniforms = put_godot_halo, .render_priority = -1};

static const StudioSampler smooth = {.uniform = "smooth_tex"};

const StudioMaterialExports studio_flame_exports = {
    .goanna.pass = {.name = "flame", .put_uniforms = put_goanna_body, .next_pass = &goanna_halo},
    .godot.pass = {.name = "flame",
                   .samplers = STUDIO_LIST(StudioSampler, &smooth),
                   .put_uniforms = put_godot_body,
                   .next_pass = &godot_halo},
    .godot.all_frames = true,
};
