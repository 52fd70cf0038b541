#include "base/json-private.h"

#include "base/error.h"
#include "config.h"

#include <glib/gi18n-lib.h>
#include <math.h>

GBytes *studio_json_print(JsonObject *object)
{
    g_autoptr(JsonNode) root = json_node_init_object(json_node_alloc(), object);
    g_autoptr(JsonGenerator) generator = json_generator_new();
    json_generator_set_pretty(generator, TRUE);
    json_generator_set_root(generator, root);
    GString *text = json_generator_to_gstring(generator, g_string_new(NULL));
    return g_string_free_to_bytes(g_string_append_c(text, '\n'));
}

JsonObject *studio_json_new_document(const char *format, int version)
{
    JsonObject *object = json_object_new();
    json_object_set_string_member(object, "format", format);
    json_object_set_int_member(object, "version", version);
    return object;
}

bool studio_json_check_document(JsonObject *object, const char *format, int version, GError **error)
{
    const char *found_format = NULL;
    if (!studio_json_get_string(object, "format", &found_format, NULL) || !found_format)
        return studio_fail(error, STUDIO_ERROR_INVALID,
                           _("This is not a %s file: it names no “format”"), format);
    if (!g_str_equal(found_format, format))
        return studio_fail(error, STUDIO_ERROR_INVALID, _("This is a %s file, not a %s file"),
                           found_format, format);

    int found_version = 0;
    if (!studio_json_require(object, "version", error) ||
        !studio_json_get_int(object, "version", 1, G_MAXINT, &found_version, error))
        return false;
    if (found_version > version)
        return studio_fail(error, STUDIO_ERROR_NEWER_VERSION,
                           _("This is %s version %d, from a newer Scoria; this one reads up to "
                             "version %d"),
                           format, found_version, version);
    return true;
}

bool studio_json_check_keys(JsonObject *object, const char *const *keys, GError **error)
{
    JsonObjectIter members;
    const char *key;
    json_object_iter_init_ordered(&members, object);
    while (json_object_iter_next_ordered(&members, &key, NULL))
        if (!g_strv_contains(keys, key))
            return studio_fail(error, STUDIO_ERROR_INVALID, _("Unknown key “%s”"), key);
    return true;
}

bool studio_json_require(JsonObject *object, const char *key, GError **error)
{
    return json_object_has_member(object, key) ||
           studio_fail(error, STUDIO_ERROR_INVALID, _("“%s” is missing"), key);
}

static bool holds(JsonNode *node, GType type)
{
    return json_node_get_value_type(node) == type;
}

static bool holds_number(JsonNode *node)
{
    return (holds(node, G_TYPE_DOUBLE) || holds(node, G_TYPE_INT64)) &&
           fabs(json_node_get_double(node)) <= G_MAXFLOAT;
}

bool studio_json_get_object(JsonObject *object, const char *key, JsonObject **value, GError **error)
{
    JsonNode *node = json_object_get_member(object, key);
    if (!node)
        return true;
    if (!JSON_NODE_HOLDS_OBJECT(node))
        return studio_fail(error, STUDIO_ERROR_INVALID, _("“%s” must be an object"), key);
    *value = json_node_get_object(node);
    return true;
}

bool studio_json_get_string(JsonObject *object, const char *key, const char **value, GError **error)
{
    JsonNode *node = json_object_get_member(object, key);
    if (!node)
        return true;
    if (!holds(node, G_TYPE_STRING) || !g_utf8_validate(json_node_get_string(node), -1, NULL))
        return studio_fail(error, STUDIO_ERROR_INVALID, _("“%s” must be text"), key);
    *value = json_node_get_string(node);
    return true;
}

bool studio_json_get_bool(JsonObject *object, const char *key, bool *value, GError **error)
{
    JsonNode *node = json_object_get_member(object, key);
    if (!node)
        return true;
    if (!holds(node, G_TYPE_BOOLEAN))
        return studio_fail(error, STUDIO_ERROR_INVALID, _("“%s” must be true or false"), key);
    *value = json_node_get_boolean(node);
    return true;
}

bool studio_json_get_number(JsonObject *object, const char *key, double *value, GError **error)
{
    JsonNode *node = json_object_get_member(object, key);
    if (!node)
        return true;
    if (!holds_number(node))
        return studio_fail(error, STUDIO_ERROR_INVALID, _("“%s” must be a number"), key);
    *value = json_node_get_double(node);
    return true;
}

bool studio_json_get_int(JsonObject *object, const char *key, int min, int max, int *value,
                         GError **error)
{
    if (!json_object_has_member(object, key))
        return true;
    double number = 0;
    if (!studio_json_get_number(object, key, &number, NULL) || number != floor(number) ||
        number < min || number > max)
        return studio_fail(error, STUDIO_ERROR_INVALID,
                           _("“%s” must be a whole number from %d to %d"), key, min, max);
    *value = (int)number;
    return true;
}

static bool holds_object(JsonNode *node)
{
    return JSON_NODE_HOLDS_OBJECT(node);
}

/* The node's array, if it is one and every element passes the test. */
static JsonArray *array_of(JsonNode *node, bool (*test)(JsonNode *))
{
    if (!JSON_NODE_HOLDS_ARRAY(node))
        return NULL;
    JsonArray *array = json_node_get_array(node);
    for (guint i = 0; i < json_array_get_length(array); i++)
        if (!test(json_array_get_element(array, i)))
            return NULL;
    return array;
}

bool studio_json_get_triple(JsonObject *object, const char *key, float value[3], GError **error)
{
    JsonNode *node = json_object_get_member(object, key);
    if (!node)
        return true;
    JsonArray *array = array_of(node, holds_number);
    if (!array || json_array_get_length(array) != 3)
        return studio_fail(error, STUDIO_ERROR_INVALID, _("“%s” must be a list of three numbers"),
                           key);
    for (guint i = 0; i < 3; i++)
        value[i] = (float)json_array_get_double_element(array, i);
    return true;
}

bool studio_json_get_objects(JsonObject *object, const char *key, JsonArray **value, GError **error)
{
    JsonNode *node = json_object_get_member(object, key);
    if (!node)
        return true;
    *value = array_of(node, holds_object);
    return *value ||
           studio_fail(error, STUDIO_ERROR_INVALID, _("“%s” must be a list of objects"), key);
}

GBytes *studio_json_get_bytes(JsonObject *object, const char *key, GError **error)
{
    const char *text = "";
    if (!studio_json_require(object, key, error) ||
        !studio_json_get_string(object, key, &text, error))
        return NULL;
    gsize size;
    guchar *data = g_base64_decode(text, &size);
    return g_bytes_new_take(data, size);
}

void studio_json_set_bytes(JsonObject *object, const char *key, GBytes *value)
{
    g_autofree char *text = g_base64_encode(g_bytes_get_data(value, NULL), g_bytes_get_size(value));
    json_object_set_string_member(object, key, text);
}

void studio_json_set_triple(JsonObject *object, const char *key, const float value[3])
{
    JsonArray *array = json_array_new();
    for (int i = 0; i < 3; i++)
        json_array_add_double_element(array, value[i]);
    json_object_set_array_member(object, key, array);
}

bool studio_json_read_each(JsonObject *object, const char *key, StudioJsonReadFunc *read,
                           void *data, GError **error)
{
    JsonArray *list = NULL;
    if (!studio_json_get_objects(object, key, &list, error))
        return false;
    for (guint i = 0; list && i < json_array_get_length(list); i++) {
        if (!read(json_array_get_object_element(list, i), data, error)) {
            g_prefix_error(error, "%s[%u]: ", key, i);
            return false;
        }
    }
    return true;
}
