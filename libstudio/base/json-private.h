/* Parsing and printing JSON, and typed reading of members with errors that name the member. The
 * caller owns what is returned. Use each object on one thread at a time. */
#pragma once

#include <json-glib/json-glib.h>
#include <stdbool.h>

JsonObject *studio_json_parse(GBytes *text, GError **error);

/* Forgives what Minecraft has long forgiven: a trailing comma, a line break in a string, and text
 * after the last brace. */
JsonObject *studio_json_parse_loosely(GBytes *text, GError **error);

GBytes *studio_json_print(JsonObject *object);

/* The same for a file: refuses a text that is past the parser's limits, or a file's. */
GBytes *studio_json_print_checked(JsonObject *object, GError **error);

/* Every document of ours opens with its format's name and version. */
JsonObject *studio_json_new_document(const char *format, int version);
bool studio_json_check_document(JsonObject *object, const char *format, int version,
                                GError **error);

/* Refuses a member that is not among the NULL-terminated keys. */
bool studio_json_check_keys(JsonObject *object, const char *const *keys, GError **error);
bool studio_json_require(JsonObject *object, const char *key, GError **error);

/* Each getter leaves *value alone when the member is absent. Pointers belong to the object. */
bool studio_json_get_object(JsonObject *object, const char *key, JsonObject **value,
                            GError **error);
bool studio_json_get_string(JsonObject *object, const char *key, const char **value,
                            GError **error);
bool studio_json_get_bool(JsonObject *object, const char *key, bool *value, GError **error);
bool studio_json_get_number(JsonObject *object, const char *key, double *value, GError **error);
bool studio_json_get_int(JsonObject *object, const char *key, int min, int max, int *value,
                         GError **error);
bool studio_json_get_triple(JsonObject *object, const char *key, float value[3], GError **error);
/* A list in which every element is an object. */
bool studio_json_get_objects(JsonObject *object, const char *key, JsonArray **value,
                             GError **error);

/* Reads each object of such a list. An error is prefixed with the place: "key[2]: ". */
typedef bool StudioJsonReadFunc(JsonObject *object, void *data, GError **error);
bool studio_json_read_each(JsonObject *object, const char *key, StudioJsonReadFunc *read,
                           void *data, GError **error);

/* Binary data is base64 text. The member is required. */
GBytes *studio_json_get_bytes(JsonObject *object, const char *key, GError **error);
void studio_json_set_bytes(JsonObject *object, const char *key, GBytes *value);
void studio_json_set_triple(JsonObject *object, const char *key, const float value[3]);
