#include "world/block-json-private.h"

#include "art/artwork-json-private.h"
#include "base/error.h"
#include "config.h"

#include <glib/gi18n-lib.h>

enum {
    MAX_NAME_LENGTH = 1000
};

static const char *const shape_names[STUDIO_SHAPE_COUNT + 1] = {
    [STUDIO_SHAPE_CUBE] = "cube",           [STUDIO_SHAPE_LIQUID] = "liquid",
    [STUDIO_SHAPE_TORCH] = "torch",         [STUDIO_SHAPE_NETHER_SHEET] = "nether_sheet",
    [STUDIO_SHAPE_END_SHEET] = "end_sheet",
};

static bool read_name(JsonObject *object, StudioBlock *block, GError **error)
{
    const char *name = "";
    if (!studio_json_require(object, "name", error) ||
        !studio_json_get_string(object, "name", &name, error))
        return false;
    if (name[0] == '\0' || g_str_equal(name, "air") || strlen(name) > MAX_NAME_LENGTH)
        return studio_fail(error, STUDIO_ERROR_INVALID,
                           _("“name” must be 1 to %d bytes long, and not “air”"), MAX_NAME_LENGTH);
    block->name = g_strdup(name);
    return true;
}

static bool read_color(JsonObject *object, StudioBlock *block, GError **error)
{
    const char *text = NULL;
    if (!studio_json_get_string(object, "color", &text, error))
        return false;
    return !text || studio_rgb_parse(text, &block->color) ||
           studio_fail(error, STUDIO_ERROR_INVALID, _("“color” must be written #rrggbb"));
}

static bool read_shape(JsonObject *object, StudioBlock *block, GError **error)
{
    const char *text = shape_names[STUDIO_SHAPE_CUBE];
    if (!studio_json_get_string(object, "shape", &text, error))
        return false;
    for (block->shape = 0; block->shape < STUDIO_SHAPE_COUNT; block->shape++)
        if (g_str_equal(text, shape_names[block->shape]))
            return true;
    g_autofree char *accepted = g_strjoinv(", ", (char **)shape_names);
    return studio_fail(error, STUDIO_ERROR_INVALID, _("“shape” must be one of %s"), accepted);
}

bool studio_block_read_json(StudioPalette *palette, JsonObject *object, GError **error)
{
    static const char *const keys[] = {"id",     "name",         "color",     "light",   "shape",
                                       "opaque", "liquid_range", "renewable", "texture", NULL};
    g_auto(StudioBlock) block = studio_block_plain();
    int id = 0;
    return studio_json_check_keys(object, keys, error) &&
           studio_json_require(object, "id", error) &&
           studio_json_get_int(object, "id", 1, STUDIO_MAX_BLOCK_ID, &id, error) &&
           read_name(object, &block, error) && read_color(object, &block, error) &&
           studio_json_get_int(object, "light", 0, STUDIO_MAX_LIGHT_LEVEL, &block.light, error) &&
           read_shape(object, &block, error) &&
           studio_json_get_bool(object, "opaque", &block.opaque, error) &&
           studio_json_get_int(object, "liquid_range", 1, STUDIO_MAX_LIQUID_RANGE,
                               &block.liquid_range, error) &&
           studio_json_get_bool(object, "renewable", &block.renewable, error) &&
           studio_artwork_read_member(object, "texture", &block.texture, error) &&
           studio_palette_add(palette, (uint8_t)id, &block, error);
}

JsonObject *studio_block_to_json(const StudioPalette *palette, uint8_t id)
{
    const StudioBlock *block = &palette->blocks[id];
    g_autofree char *color = studio_rgb_format(block->color);
    JsonObject *object = json_object_new();
    json_object_set_int_member(object, "id", id);
    json_object_set_string_member(object, "name", block->name);
    json_object_set_string_member(object, "color", color);
    json_object_set_int_member(object, "light", block->light);
    json_object_set_string_member(object, "shape", shape_names[block->shape]);
    json_object_set_boolean_member(object, "opaque", block->opaque);
    if (studio_block_is_liquid(block)) {
        json_object_set_int_member(object, "liquid_range", block->liquid_range);
        json_object_set_boolean_member(object, "renewable", block->renewable);
    }
    studio_artwork_write_member(object, "texture", block->texture);
    return object;
}
