#include "export/formats-private.h"

#include "config.h"
#include "material/material-file.h"

#include <glib/gi18n-lib.h>

const StudioChoice *studio_export_formats(void)
{
    static const StudioChoice formats[] = {
        [STUDIO_EXPORT_PACK] = {"pack", N_("Texture Pack")},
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

static StudioChange fate(StudioCarriage carriage, const char *reason)
{
    return (StudioChange){.carriage = carriage, .reason = reason};
}

static StudioChange fate_of_scale(const StudioExport *export)
{
    const double scale = studio_material_get(export->frame.material, STUDIO_LAVA_TEXTURE_SCALE);
    const double reached = export->fit.tiles * studio_setting(STUDIO_LAVA_TEXTURE_SCALE)->initial;
    if (export->fit.tiles > 1)
        return fate(fabs(scale - reached) < 0.005 ? STUDIO_CARRIED : STUDIO_APPROXIMATED,
                    _("Each frame is tiled a whole number of times"));
    return fate(STUDIO_NOT_CARRIED, studio_fit_tiles(export->frame.material) > 1
                                        ? _("Tiling can stand in for it, on request")
                                        : _("No whole-number tiling comes closer"));
}

static StudioChange fate_in_pack(const StudioExport *export, StudioSettingId id)
{
    if (id == STUDIO_GAME_PROFILE)
        return fate(STUDIO_CARRIED, _("It decides the names of the files"));
    if (id == STUDIO_LAVA_TEXTURE_SCALE)
        return fate_of_scale(export);
    if (studio_setting(id)->reach != STUDIO_REACH_PIXELS)
        return fate(STUDIO_NOT_CARRIED, studio_reach_description(studio_setting(id)->reach));
    if (!studio_fit_imitates(export->frame.material, id))
        return fate(STUDIO_NOT_CARRIED, _("It works on the painted mask"));
    if (export->fit.curve.knot_count == 0)
        return fate(STUDIO_NOT_CARRIED, _("No change of colour came closer"));
    return fate(STUDIO_APPROXIMATED,
                id == STUDIO_LAVA_LIGHT_LEVEL
                    ? _("Its glow is fitted into the colours; its lamps are not")
                    : _("Fitted into the colours"));
}

static StudioChange fate_in_goanna(StudioSettingId id)
{
    const StudioSetting *setting = studio_setting(id);
    if (id == STUDIO_LAMPS_BOUNCE)
        return fate(STUDIO_NOT_CARRIED, _("The game’s lamps do not bounce"));
    if (setting->group == STUDIO_GROUP_LAMPS || id == STUDIO_LAVA_TINT)
        return fate(STUDIO_NOT_CARRIED, id == STUDIO_LAVA_TINT
                                            ? _("The game takes it from the mesh")
                                            : _("It is in lamps.json, for a developer to apply"));
    if (setting->reach == STUDIO_REACH_SHADER || id == STUDIO_LAVA_TEXTURE_SCALE)
        return fate(STUDIO_CARRIED, _("A uniform of the game’s shader"));
    if (setting->reach == STUDIO_REACH_PIXELS || setting->group == STUDIO_GROUP_GAME)
        return fate(STUDIO_CARRIED, _("In the material, though play overwrites it"));
    return fate(STUDIO_NOT_CARRIED, _("The game’s shaders have no such uniform"));
}

static StudioChange fate_in_godot(StudioSettingId id)
{
    if (id == STUDIO_LAVA_PLAY_STRIP || id == STUDIO_LAMPS_FLICKER)
        return fate(STUDIO_NOT_CARRIED, _("The project runs no script"));
    if (id == STUDIO_LAMPS_BOUNCE)
        return fate(STUDIO_NOT_CARRIED, _("Godot’s lamps do not bounce"));
    return fate(STUDIO_CARRIED, _("In the materials or the scene"));
}

static StudioChange fate_of(const StudioExport *export, StudioSettingId id)
{
    switch (export->format) {
    case STUDIO_EXPORT_PACK:
        return fate_in_pack(export, id);
    case STUDIO_EXPORT_GOANNA:
        return fate_in_goanna(id);
    case STUDIO_EXPORT_GODOT:
        return fate_in_godot(id);
    default:
        return fate(STUDIO_CARRIED, _("In the file"));
    }
}

static void clear_change(gpointer change)
{
    g_free(((StudioChange *)change)->label);
}

GArray *studio_export_list_changes(const StudioExport *export)
{
    const StudioMaterial *material = export->frame.material;
    GArray *changes = g_array_new(FALSE, FALSE, sizeof(StudioChange));
    g_array_set_clear_func(changes, clear_change);
    for (StudioSettingId id = 0; id < STUDIO_SETTING_COUNT; id++) {
        const StudioSetting *setting = studio_setting(id);
        if (setting->group == STUDIO_GROUP_VIEW || !studio_material_is_tuned(material, id))
            continue;
        StudioChange change = fate_of(export, id);
        change.key = setting->key;
        change.label =
            g_strdup_printf(_("%s: %s"), studio_group_label(setting->group), _(setting->label));
        g_array_append_val(changes, change);
    }
    if (studio_material_get_artwork(material, STUDIO_ROLE_LAVA_MASK)) {
        StudioChange change = export->format >= STUDIO_EXPORT_GODOT
                                  ? fate_of(export, STUDIO_LAVA_CRUST_STRENGTH)
                                  : fate(STUDIO_NOT_CARRIED, _("The game reads no mask"));
        change.key = studio_slot(STUDIO_ROLE_LAVA_MASK)->key;
        change.label = g_strdup(_(studio_slot(STUDIO_ROLE_LAVA_MASK)->label));
        g_array_append_val(changes, change);
    }
    return changes;
}

StudioBundle *studio_export_build(const StudioExport *export, GError **error)
{
    g_autoptr(StudioBundle) bundle = studio_bundle_new();
    bool built = true;
    if (export->format == STUDIO_EXPORT_PACK)
        built = studio_export_pack(export, bundle, error);
    else if (export->format == STUDIO_EXPORT_GOANNA)
        studio_export_goanna(export, bundle);
    else if (export->format == STUDIO_EXPORT_GODOT)
        built = studio_export_godot(export, bundle, error);
    else
        studio_bundle_add(bundle, "", studio_material_encode(export->frame.material));
    return built ? g_steal_pointer(&bundle) : NULL;
}
