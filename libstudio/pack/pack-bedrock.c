#include "pack/pack-minecraft-private.h"

#include "base/json-private.h"
#include "pack/pack-files-private.h"

/* In the order in which Bedrock tries them. */
static const char *const extensions[] = {".tga", ".png", ".jpg", ".jpeg"};

bool studio_bedrock_read_manifest(const char *manifest, char **title, GError **error)
{
    g_autoptr(GBytes) text = g_bytes_new_static(manifest, strlen(manifest));
    g_autoptr(JsonObject) root = studio_json_parse_loosely(text, error);
    JsonObject *header = NULL;
    if (!root || !studio_json_require(root, "header", error) ||
        !studio_json_get_object(root, "header", &header, error) ||
        !studio_json_require(root, "modules", error))
        return false;
    /* "pack.name" stands for a line in the pack's translations. */
    const char *name = "";
    if (studio_json_get_string(header, "name", &name, NULL) && name[0] &&
        !g_str_equal(name, "pack.name"))
        *title = g_strdelimit(g_strdup(name), "\r\n", ' ');
    return true;
}

/* The same timing in the words of Java's .mcmeta, which differs only in its default blending. */
static GBytes *as_sidecar(JsonObject *entry, GError **error)
{
    int ticks = 1;
    bool blends = true;
    if (!studio_json_get_int(entry, "ticks_per_frame", 1, G_MAXINT, &ticks, error) ||
        !studio_json_get_bool(entry, "blend_frames", &blends, error))
        return NULL;
    JsonObject *animation = json_object_new();
    json_object_set_int_member(animation, "frametime", ticks);
    json_object_set_boolean_member(animation, "interpolate", blends);
    if (json_object_has_member(entry, "frames"))
        json_object_set_member(animation, "frames", json_object_dup_member(entry, "frames"));
    g_autoptr(JsonObject) sidecar = json_object_new();
    json_object_set_object_member(sidecar, "animation", animation);
    return studio_json_print(sidecar);
}

static bool read_flipbook(JsonObject *entry, StudioPack *pack, GError **error)
{
    const char *texture = "";
    const char *tile = "";
    if (!studio_json_get_string(entry, "flipbook_texture", &texture, error) ||
        !studio_json_get_string(entry, "atlas_tile", &tile, error))
        return false;
    /* The best comes last, and the name may already have its extension. */
    for (size_t i = G_N_ELEMENTS(extensions) + 1; i > 0; i--) {
        char *file = studio_pack_find_file(pack, texture,
                                           i > G_N_ELEMENTS(extensions) ? "" : extensions[i - 1]);
        if (!file)
            continue;
        GBytes *sidecar = as_sidecar(entry, error);
        if (!sidecar)
            return false;
        g_hash_table_insert(pack->flipbooks, file, sidecar);
        g_hash_table_insert(pack->atlas_tiles, g_strdup(tile), file);
    }
    return true;
}

bool studio_bedrock_read_flipbooks(StudioPack *pack, const char *list, GError **error)
{
    if (!list)
        return true;
    /* The file is a bare list, and the parser takes only objects. */
    char *wrapped = g_strconcat("{\"flipbooks\": ", list, "\n}", NULL);
    g_autoptr(GBytes) text = g_bytes_new_take(wrapped, strlen(wrapped));
    g_autoptr(JsonObject) root = studio_json_parse_loosely(text, error);
    JsonArray *entries = NULL;
    if (!root || !studio_json_get_objects(root, "flipbooks", &entries, error))
        return false;
    /* One bad entry does not cost the others their timing. */
    bool read = true;
    for (guint i = 0; i < json_array_get_length(entries); i++) {
        GError **first = read ? error : NULL;
        if (!read_flipbook(json_array_get_object_element(entries, i), pack, first)) {
            g_prefix_error(first, "[%u]: ", i);
            read = false;
        }
    }
    return read;
}

void studio_bedrock_search(const StudioPack *pack, const char *wanted, GPtrArray *candidates)
{
    g_auto(GStrv) tiles = studio_texture_list(wanted, "atlas");
    for (char **tile = tiles; *tile; tile++)
        studio_pack_add_candidate(candidates, g_hash_table_lookup(pack->atlas_tiles, *tile));
    g_auto(GStrv) names = studio_texture_list(wanted, "bedrock");
    for (char **name = names; *name; name++) {
        g_autofree char *path = g_strconcat("textures/", *name, NULL);
        for (size_t i = 0; i < G_N_ELEMENTS(extensions); i++)
            studio_pack_add_candidate(candidates, studio_pack_find_file(pack, path, extensions[i]));
    }
}
