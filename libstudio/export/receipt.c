#include "export/receipt-private.h"

#include "config.h"

#include <glib/gi18n-lib.h>

StudioReceipt studio_receipt_start(const StudioMaterial *tuned)
{
    StudioReceipt receipt = {
        .tuned = tuned,
        .written = studio_material_copy(tuned),
        .mask = {.carriage = STUDIO_NOT_CARRIED, .reason = _("Goanna reads no mask")},
    };
    studio_material_adopt(receipt.written, NULL, STUDIO_GROUPS_TUNING);
    studio_material_set_artwork(receipt.written, STUDIO_ROLE_LAVA_MASK, NULL);
    studio_receipt_explain_all(&receipt, _("This export has no place for it"));
    return receipt;
}

void studio_receipt_clear(StudioReceipt *receipt)
{
    studio_material_free(receipt->written);
}

double studio_receipt_take(StudioReceipt *receipt, StudioSettingId id, StudioCarriage carriage,
                           const char *reason)
{
    receipt->settings[id] = (StudioChange){.carriage = carriage, .reason = reason};
    if (studio_material_is_set(receipt->tuned, id))
        studio_material_set(receipt->written, id, studio_material_get(receipt->tuned, id));
    return studio_material_get(receipt->written, id);
}

double studio_receipt_carry(StudioReceipt *receipt, StudioSettingId id, const char *reason)
{
    return studio_receipt_take(receipt, id, STUDIO_CARRIED, reason);
}

bool studio_receipt_carry_mask(StudioReceipt *receipt, const char *reason)
{
    StudioArtwork *mask = studio_material_get_artwork(receipt->tuned, STUDIO_ROLE_LAVA_MASK);
    receipt->mask = (StudioChange){.carriage = STUDIO_CARRIED, .reason = reason};
    studio_material_set_artwork(receipt->written, STUDIO_ROLE_LAVA_MASK, mask);
    return mask != NULL;
}

void studio_receipt_explain(StudioReceipt *receipt, StudioSettingId id, const char *reason)
{
    receipt->settings[id] = (StudioChange){.carriage = STUDIO_NOT_CARRIED, .reason = reason};
}

void studio_receipt_explain_all(StudioReceipt *receipt, const char *reason)
{
    for (StudioSettingId id = 0; id < STUDIO_SETTING_COUNT; id++)
        studio_receipt_explain(receipt, id, reason);
}
