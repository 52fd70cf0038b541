#include "pack/pack-minecraft-private.h"

#include "base/error.h"
#include "base/json-private.h"
#include "config.h"
#include "pack/pack-files-private.h"

#include <glib/gi18n-lib.h>

#define TEXTURES "assets/minecraft/textures/"
#define LOOSE_TEXTURES "textures/"

enum {
    MOST_OVERLAYS = 256
};

/* It applies to the pack formats from `oldest` to `newest`. */
typedef struct {
    const char *folder;
    int oldest, newest;
} Overlay;

static void search_layer(const StudioPack *pack, const char *layer, GStrv names,
                         GPtrArray *candidates)
{
    for (char **name = names; *name; name++) {
        g_autofree char *png = g_strconcat(*name, ".png", NULL);
        studio_pack_add_candidate(candidates, studio_pack_find_file(pack, layer, png));
    }
}

bool studio_java_is_under_assets(const StudioPack *pack)
{
    for (guint i = 0; i < pack->files->len; i++)
        if (studio_pack_java_path(pack->files->pdata[i]))
            return true;
    return false;
}

/* Names such as textures/blocks/stone.png could be anyone's, so any of Luanti's outweighs them. */
bool studio_java_is_loose(const StudioPack *pack)
{
    for (guint i = 0; i < pack->files->len; i++) {
        const char *name = studio_pack_bare_name(pack->files->pdata[i]);
        if (g_str_has_prefix(name, "default_") || g_str_has_prefix(name, "mcl_"))
            return false;
    }
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    STUDIO_EACH (char, wanted, studio_texture_names()) {
        g_auto(GStrv) names = studio_texture_list(wanted, "java");
        search_layer(pack, LOOSE_TEXTURES, names, found);
    }
    return found->len > 0;
}

/* Lets the JSON getters read a format that is given as a number, or as [major, minor]. */
static bool read_format(JsonNode *node, const char *key, int *format, GError **error)
{
    if (node && JSON_NODE_HOLDS_ARRAY(node) && json_array_get_length(json_node_get_array(node)) > 0)
        node = json_array_get_element(json_node_get_array(node), 0);
    g_autoptr(JsonObject) holder = json_object_new();
    if (node)
        json_object_set_member(holder, key, json_node_copy(node));
    return studio_json_require(holder, key, error) &&
           studio_json_get_int(holder, key, 0, G_MAXINT, format, error);
}

/* Newer packs give two members. Older ones give "formats": a number, a pair or an object. */
static bool read_range(JsonObject *entry, Overlay *overlay, GError **error)
{
    JsonNode *oldest = json_object_get_member(entry, "min_format");
    JsonNode *newest = json_object_get_member(entry, "max_format");
    if (oldest && newest)
        return read_format(oldest, "min_format", &overlay->oldest, error) &&
               read_format(newest, "max_format", &overlay->newest, error);
    JsonNode *range = oldest = newest = json_object_get_member(entry, "formats");
    if (range && JSON_NODE_HOLDS_OBJECT(range)) {
        oldest = json_object_get_member(json_node_get_object(range), "min_inclusive");
        newest = json_object_get_member(json_node_get_object(range), "max_inclusive");
    } else if (range && JSON_NODE_HOLDS_ARRAY(range) &&
               json_array_get_length(json_node_get_array(range)) == 2) {
        newest = json_array_get_element(json_node_get_array(range), 1);
    }
    return read_format(oldest, "formats", &overlay->oldest, error) &&
           read_format(newest, "formats", &overlay->newest, error);
}

static bool read_overlay(JsonObject *entry, void *data, GError **error)
{
    GArray *overlays = data;
    Overlay overlay = {0};
    if (!studio_json_require(entry, "directory", error) ||
        !studio_json_get_string(entry, "directory", &overlay.folder, error) ||
        !read_range(entry, &overlay, error))
        return false;
    g_array_append_val(overlays, overlay);
    return overlays->len <= MOST_OVERLAYS ||
           studio_fail(error, STUDIO_ERROR_TOO_LARGE, _("A pack may have %d overlays at most"),
                       MOST_OVERLAYS);
}

/* The version shown is the newest that an overlay or "pack_format" names. Of the overlays for it,
 * a later one lies over an earlier. */
static bool add_overlays(GPtrArray *layers, const char *mcmeta, GError **error)
{
    g_autoptr(GBytes) text = g_bytes_new_static(mcmeta, strlen(mcmeta));
    g_autoptr(JsonObject) root = studio_json_parse_loosely(text, error);
    g_autoptr(GArray) overlays = g_array_new(FALSE, FALSE, sizeof(Overlay));
    JsonObject *list = NULL;
    JsonObject *about = NULL;
    if (!root || !studio_json_get_object(root, "overlays", &list, error) ||
        !studio_json_get_object(root, "pack", &about, error) ||
        (list && !studio_json_read_each(list, "entries", read_overlay, overlays, error)))
        return false;
    int version = 0;
    if (about && !studio_json_get_int(about, "pack_format", 0, G_MAXINT, &version, error))
        return false;
    for (guint i = 0; i < overlays->len; i++)
        version = MAX(version, g_array_index(overlays, Overlay, i).newest);
    for (guint i = overlays->len; i > 0; i--) {
        const Overlay *overlay = &g_array_index(overlays, Overlay, i - 1);
        if (overlay->oldest <= version && version <= overlay->newest)
            g_ptr_array_add(layers, g_strconcat(overlay->folder, "/" TEXTURES, NULL));
    }
    return true;
}

bool studio_java_read_layers(StudioPack *pack, const char *mcmeta, GError **error)
{
    const bool read = !mcmeta || add_overlays(pack->layers, mcmeta, error);
    g_ptr_array_add(pack->layers, g_strdup(TEXTURES));
    g_ptr_array_add(pack->layers, g_strdup(LOOSE_TEXTURES));
    return read;
}

void studio_java_search(const StudioPack *pack, const char *wanted, GPtrArray *candidates)
{
    g_auto(GStrv) names = studio_texture_list(wanted, "java");
    for (guint i = 0; i < pack->layers->len; i++)
        search_layer(pack, pack->layers->pdata[i], names, candidates);
}
