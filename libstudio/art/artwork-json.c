#include "art/artwork-json-private.h"

static StudioArtwork *read_artwork(JsonObject *object, GError **error)
{
    static const char *const keys[] = {"name", "png", NULL};
    const char *name = "";
    if (!studio_json_check_keys(object, keys, error) ||
        !studio_json_require(object, "name", error) ||
        !studio_json_get_string(object, "name", &name, error))
        return NULL;
    g_autoptr(GBytes) png = studio_json_get_bytes(object, "png", error);
    return png ? studio_artwork_decode(name, png, error) : NULL;
}

bool studio_artwork_read_member(JsonObject *object, const char *key, StudioArtwork **artwork,
                                GError **error)
{
    JsonObject *member = NULL;
    if (!studio_json_get_object(object, key, &member, error))
        return false;
    if (!member)
        return true;
    *artwork = read_artwork(member, error);
    if (!*artwork)
        g_prefix_error(error, "%s: ", key);
    return *artwork != NULL;
}

void studio_artwork_write_member(JsonObject *object, const char *key, const StudioArtwork *artwork)
{
    if (!artwork)
        return;
    JsonObject *member = json_object_new();
    json_object_set_string_member(member, "name", artwork->name);
    studio_json_set_bytes(member, "png", artwork->png);
    json_object_set_object_member(object, key, member);
}
