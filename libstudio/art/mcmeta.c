#include "art/mcmeta.h"

#include "base/error.h"
#include "base/file.h"
#include "base/json-private.h"
#include "config.h"

#include <glib/gi18n-lib.h>

static const double ticks_per_second = 20;

static bool count_frames(JsonObject *animation, const StudioImage *strip, int *count,
                         GError **error)
{
    const bool sized =
        json_object_has_member(animation, "width") || json_object_has_member(animation, "height");
    const int square = MIN(strip->width, strip->height);
    int width = sized ? strip->width : square;
    int height = sized ? strip->height : square;
    if (!studio_json_get_int(animation, "width", 1, strip->width, &width, error) ||
        !studio_json_get_int(animation, "height", 1, strip->height, &height, error))
        return false;
    *count = (strip->width / width) * (strip->height / height);
    return true;
}

/* An entry of "frames" is an index, or an object with an index and a time of its own. */
static bool read_entry(JsonNode *entry, int *index, int *ticks, GError **error)
{
    if (json_node_get_value_type(entry) == G_TYPE_INT64) {
        *index = (int)CLAMP(json_node_get_int(entry), -1, G_MAXINT);
        return true;
    }
    if (!JSON_NODE_HOLDS_OBJECT(entry))
        return studio_fail(error, STUDIO_ERROR_INVALID,
                           _("“frames” may hold only frame numbers and objects"));
    JsonObject *frame = json_node_get_object(entry);
    return studio_json_require(frame, "index", error) &&
           studio_json_get_int(frame, "index", 0, G_MAXINT, index, error) &&
           studio_json_get_int(frame, "time", 1, G_MAXINT, ticks, error);
}

static bool read_loop(JsonObject *animation, const StudioImage *strip, double *seconds,
                      GError **error)
{
    int frame_ticks = 1;
    int frame_count = 0;
    if (!studio_json_get_int(animation, "frametime", 1, G_MAXINT, &frame_ticks, error) ||
        !count_frames(animation, strip, &frame_count, error))
        return false;

    JsonNode *order = json_object_get_member(animation, "frames");
    if (order && !JSON_NODE_HOLDS_ARRAY(order))
        return studio_fail(error, STUDIO_ERROR_INVALID, _("“frames” must be a list"));
    JsonArray *entries = order ? json_node_get_array(order) : NULL;
    double loop_ticks = 0;
    for (guint i = 0; entries && i < json_array_get_length(entries); i++) {
        int index = 0;
        int ticks = frame_ticks;
        if (!read_entry(json_array_get_element(entries, i), &index, &ticks, error))
            return false;
        if (index >= 0 && index < frame_count)
            loop_ticks += ticks;
    }
    *seconds = (loop_ticks > 0 ? loop_ticks : (double)frame_count * frame_ticks) / ticks_per_second;
    return true;
}

bool studio_mcmeta_read_loop(const char *image_path, const StudioImage *strip, double *seconds,
                             GError **error)
{
    g_autofree char *path = g_strconcat(image_path, ".mcmeta", NULL);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return true;
    g_autoptr(GBytes) text = studio_file_read(path, error);
    if (!text)
        return false;

    g_autoptr(JsonObject) root = studio_json_parse(text, error);
    JsonObject *animation = NULL;
    if (root && studio_json_get_object(root, "animation", &animation, error) &&
        (!animation || read_loop(animation, strip, seconds, error)))
        return true;
    studio_file_blame(path, error);
    return false;
}
