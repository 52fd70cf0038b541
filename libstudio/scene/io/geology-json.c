#include "scene/io/geology-json-private.h"

#include "base/error.h"
#include "config.h"
#include "scene/io/field-json-private.h"

#include <glib/gi18n-lib.h>

typedef struct {
    StudioGeology *geology;
    const StudioPalette *palette;
} Reading;

static bool read_name(JsonObject *object, char name[STUDIO_GEOLOGY_NAME_SIZE], GError **error)
{
    const char *text = "";
    const bool read = studio_json_get_string(object, "name", &text, error);
    studio_geology_copy_name(name, text);
    return read;
}

static bool read_layer(JsonObject *object, void *data, GError **error)
{
    const Reading *reading = data;
    StudioLayer layer = studio_layer_plain();
    return read_name(object, layer.name, error) &&
           studio_fields_read_json(studio_geology_fields(STUDIO_GEOLOGY_LAYER), &layer, object,
                                   (const char *[]){"name", NULL}, reading->palette, error) &&
           studio_geology_add_layer(reading->geology, reading->palette, &layer, error);
}

static GPtrArray *read_layer_names(JsonObject *object, GError **error)
{
    JsonNode *node = json_object_get_member(object, "layers");
    JsonArray *list = node && JSON_NODE_HOLDS_ARRAY(node) ? json_node_get_array(node) : NULL;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; list && i < json_array_get_length(list); i++)
        if (json_node_get_value_type(json_array_get_element(list, i)) == G_TYPE_STRING)
            g_ptr_array_add(names, (char *)json_array_get_string_element(list, i));
    if (!list || names->len != json_array_get_length(list)) {
        studio_error_set(error, STUDIO_ERROR_INVALID, _("“layers” must be a list of names"));
        return NULL;
    }
    g_ptr_array_add(names, NULL);
    return g_steal_pointer(&names);
}

static bool read_vein(JsonObject *object, void *data, GError **error)
{
    const Reading *reading = data;
    StudioVein vein = studio_vein_plain();
    g_autoptr(GPtrArray) layers = read_layer_names(object, error);
    return layers && read_name(object, vein.name, error) &&
           studio_fields_read_json(studio_geology_fields(STUDIO_GEOLOGY_VEIN), &vein, object,
                                   (const char *[]){"name", "layers", NULL}, reading->palette,
                                   error) &&
           studio_geology_add_vein(reading->geology, reading->palette, &vein,
                                   (const char *const *)layers->pdata, error);
}

static bool read_ore(JsonObject *object, void *data, GError **error)
{
    const Reading *reading = data;
    StudioOre ore = studio_ore_plain();
    const char *vein = "";
    return studio_json_require(object, "vein", error) &&
           studio_json_get_string(object, "vein", &vein, error) &&
           studio_fields_read_json(studio_geology_fields(STUDIO_GEOLOGY_ORE), &ore, object,
                                   (const char *[]){"vein", NULL}, reading->palette, error) &&
           studio_geology_add_ore(reading->geology, reading->palette, &ore, vein, error);
}

static bool read_cave(const Reading *reading, JsonObject *object, GError **error)
{
    JsonObject *cave = NULL;
    if (!studio_json_get_object(object, "cave", &cave, error))
        return false;
    return !cave || (studio_fields_read_json(studio_cave_fields(), &reading->geology->cave, cave,
                                             (const char *[]){NULL}, reading->palette, error) &&
                     studio_palette_check_fields(reading->palette, studio_cave_fields(),
                                                 &reading->geology->cave, error));
}

bool studio_geology_read_json(StudioGeology *geology, const StudioPalette *palette,
                              JsonObject *object, GError **error)
{
    static const char *const keys[] = {"seed", "cave", "layers", "veins", "ores", NULL};
    Reading reading = {geology, palette};
    return studio_json_check_keys(object, keys, error) &&
           studio_json_get_int(object, "seed", -STUDIO_MAX_SEED, STUDIO_MAX_SEED, &geology->seed,
                               error) &&
           read_cave(&reading, object, error) &&
           studio_json_read_each(object, "layers", read_layer, &reading, error) &&
           studio_json_read_each(object, "veins", read_vein, &reading, error) &&
           studio_json_read_each(object, "ores", read_ore, &reading, error);
}

static JsonObject *write_entry(StudioGeology *geology, const StudioPalette *palette,
                               StudioGeologyKind kind, int index)
{
    JsonObject *object = json_object_new();
    if (kind == STUDIO_GEOLOGY_ORE)
        json_object_set_string_member(object, "vein",
                                      geology->veins[geology->ores[index].vein].name);
    else
        json_object_set_string_member(object, "name", studio_geology_name(geology, kind, index));
    if (kind == STUDIO_GEOLOGY_VEIN) {
        JsonArray *layers = json_array_new();
        for (int i = 0; i < geology->counts[STUDIO_GEOLOGY_LAYER]; i++)
            if (geology->veins[index].layers & 1U << i)
                json_array_add_string_element(layers, geology->layers[i].name);
        json_object_set_array_member(object, "layers", layers);
    }
    studio_fields_write_json(studio_geology_fields(kind),
                             studio_geology_entry(geology, kind, index), NULL, object, palette);
    return object;
}

JsonObject *studio_geology_to_json(const StudioGeology *geology, const StudioPalette *palette)
{
    static const char *const keys[STUDIO_GEOLOGY_KIND_COUNT] = {"layers", "veins", "ores"};
    StudioGeology copy = *geology;
    JsonObject *object = json_object_new();
    json_object_set_int_member(object, "seed", geology->seed);
    if (studio_geology_has_cave(geology)) {
        JsonObject *cave = json_object_new();
        studio_fields_write_json(studio_cave_fields(), &geology->cave, NULL, cave, palette);
        json_object_set_object_member(object, "cave", cave);
    }
    for (StudioGeologyKind kind = 0; kind < STUDIO_GEOLOGY_KIND_COUNT; kind++) {
        JsonArray *list = json_array_new();
        for (int i = 0; i < geology->counts[kind]; i++)
            json_array_add_object_element(list, write_entry(&copy, palette, kind, i));
        json_object_set_array_member(object, keys[kind], list);
    }
    return object;
}
