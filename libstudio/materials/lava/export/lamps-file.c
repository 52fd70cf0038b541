#include "materials/lava/export/lamps-file.h"

#include "base/json-private.h"
#include "clients/goanna/lamp-color.h"
#include "clients/goanna/lamps.h"
#include "clients/goanna/settings.h"
#include "config.h"
#include "materials/lava/settings.h"

#include <glib/gi18n-lib.h>

/* Nothing in Goanna reads the file, so what goes into it is not carried. */
static double for_lamps(StudioReceipt *receipt, const StudioSetting *setting)
{
    return studio_receipt_take(receipt, setting, STUDIO_NOT_CARRIED,
                               _("It is in lamps.json, for a developer to apply"));
}

void studio_lava_add_lamps_file(StudioBundle *bundle, StudioReceipt *receipt)
{
    const StudioMaterial *material = receipt->written;
    const StudioLamp lamp = {.level = studio_material_get_int(material, &studio_lava_light_level),
                             .is_liquid = true};
    g_autoptr(JsonObject) lamps = studio_json_new_document("scoria-lamps", 1);
    json_object_set_boolean_member(lamps, "enabled",
                                   for_lamps(receipt, &studio_lamps_enabled) != 0);
    json_object_set_int_member(lamps, "light_level", lamp.level);
    json_object_set_double_member(lamps, "liquid_boost", for_lamps(receipt, &studio_lamps_energy));
    json_object_set_double_member(lamps, "energy", studio_lamp_energy(&lamp, material));
    json_object_set_double_member(lamps, "range", studio_lamp_range(&lamp));
    json_object_set_double_member(lamps, "height", for_lamps(receipt, &studio_lamps_height));
    json_object_set_double_member(lamps, "spacing", for_lamps(receipt, &studio_lamps_spacing));
    json_object_set_double_member(lamps, "flicker", for_lamps(receipt, &studio_lamps_flicker));
    json_object_set_int_member(lamps, "budget", (gint64)for_lamps(receipt, &studio_lamps_budget));
    json_object_set_boolean_member(lamps, "shadows",
                                   for_lamps(receipt, &studio_lamps_shadows) != 0);
    studio_json_set_triple(
        lamps, "source_color",
        studio_artwork_lamp_color(studio_material_get_drawn(material, &studio_lava_role)).raw);
    studio_json_set_triple(
        lamps, "flowing_color",
        studio_artwork_lamp_color(studio_material_get_drawn(material, &studio_lava_flowing_role))
            .raw);
    studio_bundle_add(bundle, "lamps.json", studio_json_print(lamps));
}
