#include "scene/io/placement-json-private.h"

#include "base/error.h"
#include "config.h"
#include "scene/io/cells-json-private.h"
#include "scene/io/node-names-private.h"

#include <glib/gi18n-lib.h>

enum {
    PLANE_PARAM1,
    PLANE_NAME,
    PLANE_COUNT,
};

static void write_cells(JsonObject *object, const StudioWorld *world)
{
    const size_t count = studio_box_volume(world->bounds);
    uint8_t *planes = g_malloc(count * PLANE_COUNT);
    uint8_t *next = planes;
    STUDIO_BOX_FOR_EACH (pos, world->bounds) {
        const StudioPlacement placement = studio_world_get_placement(world, pos);
        next[PLANE_PARAM1 * count] = placement.param1;
        next[PLANE_NAME * count] = placement.name;
        next++;
    }
    studio_planes_write_take(object, planes, count * PLANE_COUNT);
}

/* A node's name need not be text, so it is percent-encoded. */
static JsonArray *write_names(const GPtrArray *names)
{
    JsonArray *list = json_array_new();
    for (guint i = 0; i < names->len; i++) {
        gsize size;
        const uint8_t *bytes = g_bytes_get_data(names->pdata[i], &size);
        g_autofree char *text = size > 0 ? g_uri_escape_bytes(bytes, size, ":") : g_strdup("");
        json_array_add_string_element(list, text);
    }
    return list;
}

static JsonArray *write_layers(GBytes *probabilities)
{
    gsize height;
    const uint8_t *bytes = g_bytes_get_data(probabilities, &height);
    JsonArray *list = json_array_new();
    for (gsize y = 0; y < height; y++)
        json_array_add_int_element(list, bytes[y]);
    return list;
}

JsonObject *studio_placement_to_json(const StudioScene *scene)
{
    const bool any_cells = studio_world_has_placements(scene->world);
    if (!any_cells && !scene->layer_probabilities)
        return NULL;
    JsonObject *object = json_object_new();
    if (scene->layer_probabilities)
        json_object_set_array_member(object, "layers", write_layers(scene->layer_probabilities));
    if (any_cells && scene->node_names)
        json_object_set_array_member(object, "names", write_names(scene->node_names));
    if (any_cells)
        write_cells(object, scene->world);
    return object;
}

static JsonArray *list_in(JsonNode *node)
{
    return JSON_NODE_HOLDS_ARRAY(node) ? json_node_get_array(node) : NULL;
}

static bool read_byte(JsonNode *node, uint8_t *byte)
{
    const GType type = json_node_get_value_type(node);
    const double number =
        type == G_TYPE_INT64 || type == G_TYPE_DOUBLE ? json_node_get_double(node) : -1;
    *byte = (uint8_t)CLAMP(number, 0, UINT8_MAX);
    return *byte == number;
}

static bool read_layers(JsonNode *node, StudioScene *scene, GError **error)
{
    const guint height = (guint)studio_box_size(scene->world->bounds).y;
    JsonArray *list = list_in(node);
    uint8_t probabilities[STUDIO_WORLD_MAX_HEIGHT];
    bool valid = list && json_array_get_length(list) == height;
    for (guint y = 0; valid && y < height; y++)
        valid = read_byte(json_array_get_element(list, y), &probabilities[y]);
    if (!valid)
        return studio_fail(error, STUDIO_ERROR_INVALID,
                           _("“layers” must hold a whole number from 0 to 255 for each layer"));
    studio_scene_set_layer_probabilities(scene, probabilities);
    return true;
}

static bool read_name(JsonNode *node, GPtrArray *names)
{
    if (json_node_get_value_type(node) != G_TYPE_STRING)
        return false;
    GBytes *name = g_uri_unescape_bytes(json_node_get_string(node), -1, NULL, NULL);
    if (name)
        g_ptr_array_add(names, name);
    return name && g_bytes_get_size(name) <= UINT16_MAX;
}

static bool read_names(JsonNode *node, StudioScene *scene, GError **error)
{
    JsonArray *list = list_in(node);
    scene->node_names = studio_node_names_new();
    bool valid = list && json_array_get_length(list) <= STUDIO_MAX_NODE_NAMES;
    for (guint i = 0; valid && i < json_array_get_length(list); i++)
        valid = read_name(json_array_get_element(list, i), scene->node_names);
    return valid || studio_fail(error, STUDIO_ERROR_INVALID,
                                _("“names” must be a list of up to %d percent-encoded node names"),
                                STUDIO_MAX_NODE_NAMES);
}

static bool read_cells(JsonObject *object, StudioScene *scene, GError **error)
{
    const size_t count = studio_box_volume(scene->world->bounds);
    const guint names = scene->node_names ? scene->node_names->len : 0;
    g_autoptr(GBytes) planes = studio_planes_read(object, count * PLANE_COUNT, error);
    if (!planes)
        return false;
    const uint8_t *next = g_bytes_get_data(planes, NULL);
    STUDIO_BOX_FOR_EACH (pos, scene->world->bounds) {
        const StudioPlacement placement = {next[PLANE_PARAM1 * count], next[PLANE_NAME * count]};
        if (placement.name > names)
            return studio_fail(error, STUDIO_ERROR_INVALID,
                               _("A cell uses name %d, which “names” does not list"),
                               placement.name);
        studio_world_set_placement(scene->world, pos, placement);
        next++;
    }
    return true;
}

static bool read_placement(JsonObject *object, StudioScene *scene, GError **error)
{
    static const char *const keys[] = {"layers", "names", "cells", NULL};
    JsonNode *layers = json_object_get_member(object, "layers");
    JsonNode *names = json_object_get_member(object, "names");
    return studio_json_check_keys(object, keys, error) &&
           (!layers || read_layers(layers, scene, error)) &&
           (!names || read_names(names, scene, error)) &&
           (!json_object_has_member(object, "cells") || read_cells(object, scene, error));
}

bool studio_placement_read_member(JsonObject *object, const char *key, StudioScene *scene,
                                  GError **error)
{
    JsonObject *member = NULL;
    if (!studio_json_get_object(object, key, &member, error))
        return false;
    if (!member || read_placement(member, scene, error))
        return true;
    g_prefix_error(error, "%s: ", key);
    return false;
}
