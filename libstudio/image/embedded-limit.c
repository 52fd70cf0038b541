#include "image/embedded-limit-private.h"

#include "base/error.h"
#include "config.h"
#include "image/image-file.h"

#include <glib/gi18n-lib.h>

enum {
    MEGAPIXELS_ALWAYS_ALLOWED = 320, /* As many as may be in use from a pack. */
    PIXELS_PER_BYTE = 16,            /* Painted art has about 1, and a flat PNG 250 to 8000. */
};

typedef struct {
    uint64_t pixels, bytes;
} Total;

/* What is malformed, or too large alone, is left for its reader to refuse. */
static void add_image(JsonObject *object, Total *total)
{
    const char *name = "";
    g_autoptr(GBytes) file = studio_json_get_bytes(object, "png", NULL);
    if (!file)
        return;
    studio_json_get_string(object, "name", &name, NULL);
    const uint64_t pixels = studio_image_measure(name, file);
    total->pixels += MIN(pixels, (uint64_t)STUDIO_IMAGE_MAX_MEGAPIXELS << 20);
    total->bytes += g_bytes_get_size(file);
}

static void add_node(JsonNode *node, Total *total);

static void add_object(JsonObject *object, Total *total)
{
    if (json_object_has_member(object, "png"))
        add_image(object, total);
    JsonObjectIter members;
    json_object_iter_init(&members, object);
    for (JsonNode *member; json_object_iter_next(&members, NULL, &member);)
        add_node(member, total);
}

static void add_node(JsonNode *node, Total *total)
{
    if (JSON_NODE_HOLDS_OBJECT(node))
        add_object(json_node_get_object(node), total);
    JsonArray *list = JSON_NODE_HOLDS_ARRAY(node) ? json_node_get_array(node) : NULL;
    for (guint i = 0; list && i < json_array_get_length(list); i++)
        add_node(json_array_get_element(list, i), total);
}

bool studio_embedded_images_check(JsonObject *document, GError **error)
{
    Total total = {0};
    add_object(document, &total);
    const uint64_t allowed =
        MAX((uint64_t)MEGAPIXELS_ALWAYS_ALLOWED << 20, total.bytes * PIXELS_PER_BYTE);
    const uint64_t megapixels_rounded_up = (total.pixels + (1 << 20) - 1) >> 20;
    return total.pixels <= allowed ||
           studio_fail(error, STUDIO_ERROR_TOO_LARGE,
                       _("Its images have %u megapixels together; the limit for a file of this "
                         "size is %u"),
                       (guint)megapixels_rounded_up, (guint)(allowed >> 20));
}
