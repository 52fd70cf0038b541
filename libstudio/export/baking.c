#include "export/baking-private.h"

#include "config.h"

#include <glib/gi18n-lib.h>

static bool bake_scale(const StudioFit *fit, StudioReceipt *receipt)
{
    const StudioSettingId id = STUDIO_LAVA_TEXTURE_SCALE;
    if (fit->tiles <= 1) {
        studio_receipt_explain(receipt, id,
                               studio_fit_tiles(receipt->tuned) > 1
                                   ? _("Tiling can stand in for it, on request")
                                   : _("No whole-number tiling comes closer"));
        return false;
    }
    const double miss =
        studio_material_get(receipt->tuned, id) - fit->tiles * studio_setting(id)->initial;
    studio_receipt_take(receipt, id, fabs(miss) < 0.005 ? STUDIO_CARRIED : STUDIO_APPROXIMATED,
                        _("Each frame is tiled a whole number of times"));
    return true;
}

static bool bake_color(const StudioFit *fit, StudioReceipt *receipt, StudioSettingId id)
{
    const bool curved = fit->curve.knot_count > 0;
    /* A light level that is set back to the game's replaces one that the pixels held. */
    if (!studio_material_is_tuned(receipt->tuned, id))
        return curved && id == STUDIO_LAVA_LIGHT_LEVEL &&
               studio_material_is_set(receipt->tuned, id) &&
               studio_baked_parse(
                   studio_material_get_artwork(receipt->tuned, STUDIO_ROLE_LAVA)->baked)
                   .has[id];
    if (!studio_fit_imitates(receipt->tuned, id)) {
        studio_receipt_explain(receipt, id, _("It works on the painted mask"));
        return false;
    }
    if (curved)
        studio_receipt_take(receipt, id, STUDIO_APPROXIMATED,
                            id == STUDIO_LAVA_LIGHT_LEVEL
                                ? _("Its glow is fitted into the colours; its lamps are not")
                                : _("Fitted into the colours"));
    else
        studio_receipt_explain(receipt, id, _("No change of colour came closer"));
    return curved;
}

StudioBaked studio_baking_of(const StudioFit *fit, StudioReceipt *receipt)
{
    StudioBaked baking = {0};
    for (StudioSettingId id = 0; id < STUDIO_SETTING_COUNT; id++) {
        if (studio_setting(id)->reach != STUDIO_REACH_PIXELS)
            continue;
        baking.values[id] = studio_material_get_total(receipt->tuned, id);
        if (studio_material_repeats_baked(receipt->tuned, id))
            studio_receipt_take(receipt, id, STUDIO_APPROXIMATED, _("The pixels already hold it"));
        else if (id == STUDIO_LAVA_TEXTURE_SCALE)
            baking.has[id] = bake_scale(fit, receipt);
        else
            baking.has[id] = bake_color(fit, receipt, id);
    }
    return baking;
}
