#include "scene/io/field-json-private.h"

#include "base/error.h"
#include "base/number.h"
#include "config.h"

#include <glib/gi18n-lib.h>

static bool holds(JsonNode *node, GType type)
{
    return JSON_NODE_HOLDS_VALUE(node) && json_node_get_value_type(node) == type;
}

static bool refuse_choice(const StudioField *field, GError **error)
{
    g_autoptr(GString) accepted = g_string_new(field->choices->name);
    for (const StudioChoice *choice = field->choices + 1; choice->name; choice++)
        g_string_append_printf(accepted, ", %s", choice->name);
    return studio_fail(error, STUDIO_ERROR_INVALID, _("“%s” must be one of %s"), field->key,
                       accepted->str);
}

static bool read_block(const StudioField *field, JsonNode *node, const StudioPalette *palette,
                       double *value, GError **error)
{
    *value = holds(node, G_TYPE_STRING) ? studio_palette_find(palette, json_node_get_string(node))
             : JSON_NODE_HOLDS_VALUE(node) && !holds(node, G_TYPE_BOOLEAN)
                 ? json_node_get_double(node)
                 : 0;
    if (*value >= 1 && *value <= STUDIO_MAX_BLOCK_ID && *value == floor(*value) &&
        palette->blocks[(int)*value].name)
        return true;
    g_autofree char *given = json_to_string(node, FALSE);
    return studio_fail(error, STUDIO_ERROR_INVALID, _("“%s”: there is no block %s"), field->key,
                       given);
}

static bool read_value(const StudioField *field, JsonNode *node, const StudioPalette *palette,
                       double *value, GError **error)
{
    const char *text = holds(node, G_TYPE_STRING) ? json_node_get_string(node) : "";
    uint32_t rgb = 0;
    switch (field->type) {
    case STUDIO_FIELD_SWITCH:
        *value = holds(node, G_TYPE_BOOLEAN) && json_node_get_boolean(node);
        return holds(node, G_TYPE_BOOLEAN) ||
               studio_fail(error, STUDIO_ERROR_INVALID, _("“%s” must be true or false"),
                           field->key);
    case STUDIO_FIELD_CHOICE:
        *value = studio_choice_find(field->choices, text);
        return *value >= 0 || refuse_choice(field, error);
    case STUDIO_FIELD_COLOR:
        if (!studio_rgb_parse(text, &rgb))
            return studio_fail(error, STUDIO_ERROR_INVALID, _("“%s” must be written #rrggbb"),
                               field->key);
        *value = rgb;
        return true;
    case STUDIO_FIELD_BLOCK:
        return read_block(field, node, palette, value, error);
    default:
        *value = holds(node, G_TYPE_INT64) || holds(node, G_TYPE_DOUBLE)
                     ? json_node_get_double(node)
                     : NAN;
        return studio_field_check(field, *value, error);
    }
}

static JsonNode *pick_part(const StudioField *field, JsonNode *list, GError **error)
{
    const StudioField *last = field;
    while (last[1].part > last->part)
        last++;
    if (JSON_NODE_HOLDS_ARRAY(list) &&
        json_array_get_length(json_node_get_array(list)) == (guint)last->part)
        return json_array_get_element(json_node_get_array(list), (guint)field->part - 1);
    studio_error_set(error, STUDIO_ERROR_INVALID, _("“%s” must be a list of %d"), field->key,
                     last->part);
    return NULL;
}

bool studio_fields_read_json(const StudioField *fields, void *record, JsonObject *object,
                             const char *const *other_keys, const StudioPalette *palette,
                             GError **error)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, (const char **)other_keys);
    for (const StudioField *field = fields; field->key; field++)
        g_strv_builder_add(builder, field->key);
    g_auto(GStrv) keys = g_strv_builder_end(builder);
    if (!studio_json_check_keys(object, (const char *const *)keys, error))
        return false;

    for (const StudioField *field = fields; field->key; field++) {
        JsonNode *node = json_object_get_member(object, field->key);
        double value;
        if (!node)
            continue;
        if (field->part)
            node = pick_part(field, node, error);
        if (!node || !read_value(field, node, palette, &value, error))
            return false;
        studio_field_set(field, record, value);
    }
    return true;
}

static JsonNode *write_value(const StudioField *field, double value, const StudioPalette *palette)
{
    JsonNode *node = json_node_alloc();
    g_autofree char *color = NULL;
    switch (field->type) {
    case STUDIO_FIELD_SWITCH:
        return json_node_init_boolean(node, value != 0);
    case STUDIO_FIELD_CHOICE:
        return json_node_init_string(node, field->choices[(int)value].name);
    case STUDIO_FIELD_COLOR:
        color = studio_rgb_format((uint32_t)value);
        return json_node_init_string(node, color);
    case STUDIO_FIELD_BLOCK:
        return json_node_init_string(node, palette->blocks[(int)value].name);
    case STUDIO_FIELD_INTEGER:
        return json_node_init_int(node, (gint64)value);
    default:
        return json_node_init_double(node, value);
    }
}

void studio_fields_write_json(const StudioField *fields, const void *record, const void *defaults,
                              JsonObject *object, const StudioPalette *palette)
{
    for (const StudioField *field = fields; field->key; field++) {
        const double value = studio_field_get(field, record);
        if ((field->optional && value == 0) ||
            (defaults && !field->part && value == studio_field_get(field, defaults)))
            continue;
        JsonNode *node = write_value(field, value, palette);
        if (field->part == 1)
            json_object_set_array_member(object, field->key, json_array_new());
        if (field->part)
            json_array_add_element(json_object_get_array_member(object, field->key), node);
        else
            json_object_set_member(object, field->key, node);
    }
}
