/* What an exporter did with each setting. It writes from a material that starts with no tuning, and
 * the only way to get a tuned value into that is to enter it here. So a setting that no exporter
 * knows of is not written, and is listed as not carried. */
#pragma once

#include "export/export.h"

typedef struct {
    const StudioMaterial *tuned;
    StudioMaterial *written; /* The art, the game and the view, and what has been taken so far. */

    /* By studio_setting_index(). Only the carriage and reason are set. */
    StudioChange settings[STUDIO_MAX_SETTINGS], mask;
} StudioReceipt;

StudioReceipt studio_receipt_start(const StudioMaterial *tuned);
void studio_receipt_clear(StudioReceipt *receipt);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StudioReceipt, studio_receipt_clear)

/* Each returns the value to write. Reasons are translated, and must outlast the receipt. */
double studio_receipt_take(StudioReceipt *receipt, const StudioSetting *setting,
                           StudioCarriage carriage, const char *reason);
double studio_receipt_carry(StudioReceipt *receipt, const StudioSetting *setting,
                            const char *reason);

/* Returns whether there is a mask to write. */
bool studio_receipt_carry_mask(StudioReceipt *receipt, const char *reason);

/* These say why one setting, or every one, is not carried unless it is taken later. */
void studio_receipt_explain(StudioReceipt *receipt, const StudioSetting *setting,
                            const char *reason);
void studio_receipt_explain_all(StudioReceipt *receipt, const char *reason);
