#include "image/artwork-json-private.h"

#include "image/animation-private.h"

/* The text of a sidecar that holds this object. */
static GBytes *as_sidecar(JsonObject *animation)
{
    g_autoptr(JsonObject) sidecar = json_object_new();
    json_object_set_object_member(sidecar, "animation", json_object_ref(animation));
    return studio_json_print(sidecar);
}

static StudioArtwork *read_artwork(JsonObject *object, GError **error)
{
    static const char *const keys[] = {"name", "png", "animation", NULL};
    const char *name = "";
    JsonObject *animation = NULL;
    if (!studio_json_check_keys(object, keys, error) ||
        !studio_json_require(object, "name", error) ||
        !studio_json_get_string(object, "name", &name, error) ||
        !studio_json_get_object(object, "animation", &animation, error))
        return NULL;
    g_autoptr(GBytes) png = studio_json_get_bytes(object, "png", error);
    g_autoptr(GBytes) sidecar = animation ? as_sidecar(animation) : NULL;
    return png ? studio_artwork_restore(name, png, sidecar, error) : NULL;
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
    if (artwork->animation)
        json_object_set_object_member(member, "animation",
                                      studio_animation_to_json(artwork->animation));
    json_object_set_object_member(object, key, member);
}
