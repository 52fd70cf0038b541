/* The fields of a block, and the rules between them. */
#include "scene/nodes/block.h"

#include "base/error.h"
#include "config.h"

#include <glib/gi18n-lib.h>

#define AT(member) offsetof(StudioBlock, member)

enum {
    LONGEST_NAME = 1000
};

static const StudioChoice shapes[] = {
    [STUDIO_SHAPE_CUBE] = {"cube", N_("Cube")},
    [STUDIO_SHAPE_LIQUID] = {"liquid", N_("Liquid")},
    [STUDIO_SHAPE_TORCH] = {"torch", N_("Torch")},
    [STUDIO_SHAPE_FLAME] = {"flame", N_("Flame")},
    [STUDIO_SHAPE_NETHER_SHEET] = {"nether_sheet", N_("Nether Sheet")},
    [STUDIO_SHAPE_END_SHEET] = {"end_sheet", N_("End Sheet")},
    {0},
};

static const StudioChoice motions[] = {
    [STUDIO_MOTION_STATIC] = {"static", N_("Static")},
    [STUDIO_MOTION_GAS] = {"gas", N_("Gas")},
    [STUDIO_MOTION_FIRE] = {"fire", N_("Fire")},
    [STUDIO_MOTION_OIL] = {"oil", N_("Oil")},
    [STUDIO_MOTION_WATER] = {"water", N_("Water")},
    [STUDIO_MOTION_SAND] = {"sand", N_("Sand")},
    {0},
};

/* clang-format off */
static const StudioField fields[] = {
    {"color", N_("Colour"), N_("Used when there is no texture"), AT(color), STUDIO_FIELD_COLOR},
    {"shape", N_("Shape"), N_("A liquid with a light of 6 or more is lava"),
     AT(shape), STUDIO_FIELD_CHOICE, .choices = shapes},
    {"opaque", N_("Opaque"), N_("Only an opaque cube stops light, hides faces and makes a portal’s rim"),
     AT(opaque), STUDIO_FIELD_SWITCH},
    {"light", N_("Light"), N_("From 2 the block has a lamp"),
     AT(light), STUDIO_FIELD_INTEGER, 0, STUDIO_MAX_LIGHT_LEVEL},
    {"liquid_range", N_("Liquid range"), N_("How many nodes it spreads from a source"),
     AT(liquid_range), STUDIO_FIELD_INTEGER, 1, STUDIO_MAX_LIQUID_RANGE},
    {"renewable", N_("Renewable"), N_("A cell between two sources becomes one"),
     AT(renewable), STUDIO_FIELD_SWITCH},
    {"simulation", N_("Moves as"), N_("From light to heavy: gas, air, fire, oil, water, sand"),
     AT(motion), STUDIO_FIELD_CHOICE, .choices = motions},
    {"flow_distance", N_("Flow distance"), N_("How many cells a poured fluid goes sideways in a tick"),
     AT(flow_distance), STUDIO_FIELD_INTEGER, 0, STUDIO_MAX_FLOW_DISTANCE},
    {"flammable", N_("Flammable"), N_("Fire beside it turns it into fire"),
     AT(flammable), STUDIO_FIELD_SWITCH},
    {"quenches", N_("Quenches"), N_("It puts out fire and hardens lava"),
     AT(quenches), STUDIO_FIELD_SWITCH},
    {"burn_duration", N_("Burns for"), N_("How many ticks fire lasts"),
     AT(burn_duration), STUDIO_FIELD_INTEGER, 1, STUDIO_MAX_TIMER, .optional = true},
    {"hardens_to", N_("A source hardens to"), N_("What a source becomes beside a block that quenches"),
     AT(source_hardens_to), STUDIO_FIELD_BLOCK, .part = 1, .optional = true},
    {"hardens_to", N_("The rest hardens to"), N_("What any other cell becomes beside a block that quenches"),
     AT(hardens_to), STUDIO_FIELD_BLOCK, .part = 2, .optional = true},
    {"settles_to", N_("Settles to"), N_("What a poured cell becomes once it lies still"),
     AT(settles_to), STUDIO_FIELD_BLOCK, .optional = true},
    {"settle_after_ticks", N_("Settles after"), N_("How many ticks it must lie still"),
     AT(settle_after_ticks), STUDIO_FIELD_INTEGER, 1, STUDIO_MAX_TIMER, .optional = true},
    {"destructible", N_("Can be carved"), N_("What cannot be carved also holds up all that touches it"),
     AT(destructible), STUDIO_FIELD_SWITCH},
    {"destruction_resistance", N_("Resistance"), N_("The share of a carve’s radius that it withstands"),
     AT(resistance), STUDIO_FIELD_NUMBER, 0, 1},
    {"density", N_("Density"), N_("Of debris, where water is 1; heavy pieces are thrown less far"),
     AT(density), STUDIO_FIELD_NUMBER, 0, 100},
    {"friction", N_("Friction"), N_("How soon debris stops sliding"),
     AT(friction), STUDIO_FIELD_NUMBER, 0, 10},
    {"restitution", N_("Bounce"), N_("The share of its speed that debris keeps when it strikes"),
     AT(restitution), STUDIO_FIELD_NUMBER, 0, 1},
    {0},
};
/* clang-format on */

const StudioField *studio_block_fields(void)
{
    return fields;
}

bool studio_palette_check_fields(const StudioPalette *palette, const StudioField *table,
                                 const void *record, GError **error)
{
    for (const StudioField *field = table; field->key; field++) {
        const double value = studio_field_get(field, record);
        if (field->optional && value == 0)
            continue;
        if (field->type == STUDIO_FIELD_BLOCK && !palette->blocks[(int)value].name)
            return studio_fail(error, STUDIO_ERROR_INVALID,
                               _("“%s” must name a block of the scene"), field->key);
        if (!studio_field_check(field, value, error))
            return false;
    }
    return true;
}

static bool refuse(const char *message, GError **error)
{
    return studio_fail(error, STUDIO_ERROR_INVALID, "%s", message);
}

bool studio_block_check(const StudioBlock *block, const StudioPalette *palette, GError **error)
{
    if (!block->name[0] || g_str_equal(block->name, "air") || strlen(block->name) > LONGEST_NAME)
        return studio_fail(error, STUDIO_ERROR_INVALID,
                           _("“name” must be 1 to %d bytes long, and not “air”"), LONGEST_NAME);
    if (!g_utf8_validate(block->name, -1, NULL))
        return studio_fail(error, STUDIO_ERROR_INVALID, _("“%s” must be text"), "name");
    if (!studio_palette_check_fields(palette, fields, block, error))
        return false;
    if (block->motion == STUDIO_MOTION_FIRE && !block->burn_duration)
        return refuse(_("Fire needs a “burn_duration”"), error);
    if (!block->settles_to != !block->settle_after_ticks)
        return refuse(_("“settles_to” and “settle_after_ticks” must be set together"), error);
    if (!block->hardens_to != !block->source_hardens_to)
        return refuse(_("“hardens_to” needs a block for a source and one for the rest"), error);
    return true;
}
