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
    [STUDIO_SHAPE_CUBE] = {.name = "cube", .label = N_("Cube")},
    [STUDIO_SHAPE_LIQUID] = {.name = "liquid", .label = N_("Liquid")},
    [STUDIO_SHAPE_TORCH] = {.name = "torch", .label = N_("Torch")},
    [STUDIO_SHAPE_FLAME] = {.name = "flame", .label = N_("Flame")},
    [STUDIO_SHAPE_NETHER_SHEET] = {.name = "nether_sheet", .label = N_("Nether Sheet")},
    [STUDIO_SHAPE_END_SHEET] = {.name = "end_sheet", .label = N_("End Sheet")},
    {0},
};

static const StudioChoice motions[] = {
    [STUDIO_MOTION_STATIC] = {.name = "static", .label = N_("Static")},
    [STUDIO_MOTION_GAS] = {.name = "gas", .label = N_("Gas")},
    [STUDIO_MOTION_FIRE] = {.name = "fire", .label = N_("Fire")},
    [STUDIO_MOTION_OIL] = {.name = "oil", .label = N_("Oil")},
    [STUDIO_MOTION_WATER] = {.name = "water", .label = N_("Water")},
    [STUDIO_MOTION_SAND] = {.name = "sand", .label = N_("Sand")},
    {0},
};

static const StudioField fields[] = {
    {.key = "color",
     .label = N_("Colour"),
     .help = N_("Used when there is no texture"),
     .offset = AT(color),
     .type = STUDIO_FIELD_COLOR},
    {.key = "shape",
     .label = N_("Shape"),
     .help = N_("A liquid with a light of 6 or more is lava"),
     .offset = AT(shape),
     .type = STUDIO_FIELD_CHOICE,
     .choices = shapes},
    {.key = "opaque",
     .label = N_("Opaque"),
     .help = N_("Only an opaque cube stops light, hides faces and makes a portal’s rim"),
     .offset = AT(opaque),
     .type = STUDIO_FIELD_SWITCH},
    {.key = "light",
     .label = N_("Light"),
     .help = N_("From 2 the block has a lamp"),
     .offset = AT(light),
     .type = STUDIO_FIELD_INTEGER,
     .min = 0,
     .max = STUDIO_MAX_LIGHT_LEVEL},
    {.key = "liquid_range",
     .label = N_("Liquid range"),
     .help = N_("How many nodes it spreads from a source"),
     .offset = AT(liquid_range),
     .type = STUDIO_FIELD_INTEGER,
     .min = 1,
     .max = STUDIO_MAX_LIQUID_RANGE},
    {.key = "renewable",
     .label = N_("Renewable"),
     .help = N_("A cell between two sources becomes one"),
     .offset = AT(renewable),
     .type = STUDIO_FIELD_SWITCH},
    {.key = "simulation",
     .label = N_("Moves as"),
     .help = N_("From light to heavy: gas, air, fire, oil, water, sand"),
     .offset = AT(motion),
     .type = STUDIO_FIELD_CHOICE,
     .choices = motions},
    {.key = "flow_distance",
     .label = N_("Flow distance"),
     .help = N_("How many cells a poured fluid goes sideways in a tick"),
     .offset = AT(flow_distance),
     .type = STUDIO_FIELD_INTEGER,
     .min = 0,
     .max = STUDIO_MAX_FLOW_DISTANCE},
    {.key = "flammable",
     .label = N_("Flammable"),
     .help = N_("Fire beside it turns it into fire"),
     .offset = AT(flammable),
     .type = STUDIO_FIELD_SWITCH},
    {.key = "quenches",
     .label = N_("Quenches"),
     .help = N_("It puts out fire and hardens lava"),
     .offset = AT(quenches),
     .type = STUDIO_FIELD_SWITCH},
    {.key = "burn_duration",
     .label = N_("Burns for"),
     .help = N_("How many ticks fire lasts"),
     .offset = AT(burn_duration),
     .type = STUDIO_FIELD_INTEGER,
     .min = 1,
     .max = STUDIO_MAX_TIMER,
     .optional = true},
    {.key = "hardens_to",
     .label = N_("A source hardens to"),
     .help = N_("What a source becomes beside a block that quenches"),
     .offset = AT(source_hardens_to),
     .type = STUDIO_FIELD_BLOCK,
     .part = 1,
     .optional = true},
    {.key = "hardens_to",
     .label = N_("The rest hardens to"),
     .help = N_("What any other cell becomes beside a block that quenches"),
     .offset = AT(hardens_to),
     .type = STUDIO_FIELD_BLOCK,
     .part = 2,
     .optional = true},
    {.key = "settles_to",
     .label = N_("Settles to"),
     .help = N_("What a poured cell becomes once it lies still"),
     .offset = AT(settles_to),
     .type = STUDIO_FIELD_BLOCK,
     .optional = true},
    {.key = "settle_after_ticks",
     .label = N_("Settles after"),
     .help = N_("How many ticks it must lie still"),
     .offset = AT(settle_after_ticks),
     .type = STUDIO_FIELD_INTEGER,
     .min = 1,
     .max = STUDIO_MAX_TIMER,
     .optional = true},
    {.key = "destructible",
     .label = N_("Can be carved"),
     .help = N_("What cannot be carved also holds up all that touches it"),
     .offset = AT(destructible),
     .type = STUDIO_FIELD_SWITCH},
    {.key = "destruction_resistance",
     .label = N_("Resistance"),
     .help = N_("The share of a carve’s radius that it withstands"),
     .offset = AT(resistance),
     .type = STUDIO_FIELD_NUMBER,
     .min = 0,
     .max = 1},
    {.key = "density",
     .label = N_("Density"),
     .help = N_("Of debris, where water is 1; heavy pieces are thrown less far"),
     .offset = AT(density),
     .type = STUDIO_FIELD_NUMBER,
     .min = 0,
     .max = 100},
    {.key = "friction",
     .label = N_("Friction"),
     .help = N_("How soon debris stops sliding"),
     .offset = AT(friction),
     .type = STUDIO_FIELD_NUMBER,
     .min = 0,
     .max = 10},
    {.key = "restitution",
     .label = N_("Bounce"),
     .help = N_("The share of its speed that debris keeps when it strikes"),
     .offset = AT(restitution),
     .type = STUDIO_FIELD_NUMBER,
     .min = 0,
     .max = 1},
    {0},
};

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
