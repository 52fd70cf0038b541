#include "commands.h"
#include "reach.h"
#include "studio.h"

#include <glib/gi18n.h>

static const StudioRole pack_roles[] = {STUDIO_ROLE_LAVA, STUDIO_ROLE_NETHER, STUDIO_ROLE_END};

typedef struct {
    const StudioArtwork *artwork;
    double loop_seconds;
    GStrv warnings;
} Findings;

static void clear_findings(Findings *findings)
{
    g_strfreev(findings->warnings);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Findings, clear_findings)

static Findings examine(const StudioKit *kit, StudioRole role)
{
    const StudioArtwork *artwork = kit->slots[role].artwork;
    g_autoptr(StudioMaterial) material = studio_material_new();
    studio_kit_apply(kit, NULL, material);
    g_autoptr(GStrvBuilder) warnings = g_strv_builder_new();
    g_auto(GStrv) on_art = studio_artwork_warnings(artwork, role == STUDIO_ROLE_LAVA);
    g_strv_builder_addv(warnings, (const char **)on_art);
    if (kit->slots[role].note)
        g_strv_builder_add(warnings, kit->slots[role].note);
    if (kit->pack && kit->pack->findings[role].remark)
        g_strv_builder_add(warnings, kit->pack->findings[role].remark);
    return (Findings){artwork,
                      artwork->animation ? studio_animation_seconds(artwork->animation)
                                         : studio_material_get_loop(material, role),
                      g_strv_builder_end(warnings)};
}

static void set_path(JsonObject *object, const char *key, const char *path)
{
    g_autofree char *shown = path ? g_filename_display_name(path) : NULL;
    json_object_set_string_member(object, key, shown);
}

static JsonObject *describe(const StudioKit *kit, StudioRole role)
{
    g_auto(Findings) findings = examine(kit, role);
    const StudioArtwork *artwork = findings.artwork;
    const StudioCalibration *calibration = &artwork->calibration;
    JsonArray *lamp_color = json_array_new();
    for (int channel = 0; channel < 3; channel++)
        json_array_add_double_element(lamp_color, calibration->lamp_color.raw[channel]);
    JsonArray *warnings = json_array_new();
    for (char **warning = findings.warnings; *warning; warning++)
        json_array_add_string_element(warnings, *warning);

    JsonObject *result = json_object_new();
    if (kit->pack)
        set_path(result, "path", kit->slots[role].path);
    json_object_set_int_member(result, "frames", artwork->frame_count);
    json_object_set_int_member(result, "frame_width", artwork->first_frame->width);
    json_object_set_int_member(result, "frame_height", artwork->first_frame->height);
    json_object_set_double_member(result, "loop_seconds", findings.loop_seconds);
    json_object_set_double_member(result, "crust_low", calibration->crust.low);
    json_object_set_double_member(result, "crust_high", calibration->crust.high);
    json_object_set_double_member(result, "crust_strength", calibration->crust.strength);
    json_object_set_array_member(result, "lamp_color", lamp_color);
    json_object_set_array_member(result, "warnings", warnings);
    return result;
}

static JsonArray *describe_lavas(const StudioPack *pack)
{
    JsonArray *list = json_array_new();
    for (guint i = 0; i < pack->lavas->len; i++) {
        const StudioLava *lava = &g_array_index(pack->lavas, StudioLava, i);
        JsonObject *entry = json_object_new();
        set_path(entry, "source", lava->source);
        set_path(entry, "flowing", lava->flowing);
        json_object_set_string_member(entry, "game", lava->game);
        json_array_add_object_element(list, entry);
    }
    return list;
}

static JsonObject *describe_pack(const StudioKit *kit)
{
    JsonObject *result = json_object_new();
    json_object_set_string_member(result, "title", kit->pack->title);
    json_object_set_string_member(result, "profile", kit->pack->game);
    json_object_set_string_member(result, "kind", studio_pack_kind_key(kit->pack->kind));
    json_object_set_array_member(result, "lavas", describe_lavas(kit->pack));
    for (size_t i = 0; i < G_N_ELEMENTS(pack_roles); i++) {
        const StudioRole role = pack_roles[i];
        json_object_set_object_member(result, studio_slot(role)->key,
                                      kit->slots[role].artwork ? describe(kit, role) : NULL);
    }
    return result;
}

static void print_artwork(const StudioKit *kit, StudioRole role, const char *indent)
{
    g_auto(Findings) findings = examine(kit, role);
    const StudioArtwork *artwork = findings.artwork;
    const StudioCrust *crust = &artwork->calibration.crust;
    const vec3s lamp = artwork->calibration.lamp_color;
    scoria_print(_("%sFrames: %d of %d×%d, in a loop of %g s\n"), indent, artwork->frame_count,
                 artwork->first_frame->width, artwork->first_frame->height, findings.loop_seconds);
    if (role == STUDIO_ROLE_LAVA) {
        scoria_print(_("%sCrust: solid below luminance %.4f, molten above %.4f, strength %.2f\n"),
                     indent, crust->low, crust->high, crust->strength);
        scoria_print(_("%sLamp colour: sRGB %.3f, %.3f, %.3f\n"), indent, lamp.x, lamp.y, lamp.z);
    }
    for (char **warning = findings.warnings; *warning; warning++)
        scoria_print(_("%sWarning: %s\n"), indent, *warning);
}

static void print_pack(const StudioKit *kit)
{
    scoria_print(_("%s: %s, game profile %s\n"), kit->pack->title,
                 studio_pack_kind_label(kit->pack->kind), kit->pack->game);
    for (size_t i = 0; i < G_N_ELEMENTS(pack_roles); i++) {
        const StudioRole role = pack_roles[i];
        g_autofree char *absence = studio_kit_explain_absence(kit, role);
        if (absence) {
            scoria_print("%s\n", absence);
            if (kit->pack->findings[role].remark)
                scoria_print(_("%sWarning: %s\n"), "  ", kit->pack->findings[role].remark);
            continue;
        }
        scoria_print("%s: %s\n", _(studio_slot(role)->label), kit->slots[role].path);
        print_artwork(kit, role, "  ");
    }
}

static StudioKit *load(const char *path)
{
    StudioRecipe recipe = {.pack = studio_tree_is_at(path) ? path : NULL};
    for (int slot = 0; slot < STUDIO_SLOT_COUNT; slot++)
        recipe.origins[slot].kind = STUDIO_ORIGIN_NONE;
    for (size_t i = 0; i < G_N_ELEMENTS(pack_roles); i++)
        recipe.origins[pack_roles[i]].kind = STUDIO_ORIGIN_FOUND;
    if (!recipe.pack)
        recipe.origins[STUDIO_ROLE_LAVA] = (StudioOrigin){STUDIO_ORIGIN_FILE, path};
    return studio_kit_load(&recipe, NULL);
}

bool scoria_command_inspect(ScoriaCall *call, GError **error)
{
    gboolean as_json = FALSE;
    const GOptionEntry options[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_("Print JSON"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    if (!scoria_call_parse(call, options, 1, error) || !scoria_check_reach(call, NULL, 0, error))
        return false;
    g_autoptr(StudioKit) kit = load(call->words[1]);
    if (!studio_kit_check(kit, error))
        return false;

    g_autofree char *absence = studio_kit_explain_absence(kit, STUDIO_ROLE_LAVA);
    if (as_json) {
        g_autoptr(JsonObject) result =
            kit->pack ? describe_pack(kit) : describe(kit, STUDIO_ROLE_LAVA);
        scoria_print_json(result);
        if (absence)
            scoria_message(absence);
    } else if (kit->pack) {
        print_pack(kit);
    } else {
        print_artwork(kit, STUDIO_ROLE_LAVA, "");
    }
    return true;
}
