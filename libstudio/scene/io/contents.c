#include "scene/io/contents.h"

#include "base/error.h"
#include "base/file.h"
#include "base/tree.h"
#include "config.h"
#include "image/image-file.h"
#include "scene/io/scene-file-private.h"
#include "scene/io/schematic.h"
#include "settings/material-file-private.h"

#include <glib/gi18n-lib.h>

static bool decode_json(StudioContents *contents, GBytes *file, GError **error)
{
    g_autoptr(JsonObject) object = studio_json_parse(file, error);
    const char *format = "";
    if (!object || !studio_json_get_string(object, "format", &format, error))
        return false;
    if (g_str_equal(format, STUDIO_SCENE_FORMAT))
        contents->scene = studio_scene_from_json(object, &contents->material, error);
    else if (g_str_equal(format, STUDIO_MATERIAL_FORMAT))
        contents->material = studio_material_from_json(object, error);
    else
        return studio_fail(error, STUDIO_ERROR_INVALID, _("“format” must be %s or %s"),
                           STUDIO_MATERIAL_FORMAT, STUDIO_SCENE_FORMAT);
    return contents->scene || contents->material;
}

static bool decode(StudioContents *contents, const char *name, GBytes *file, GError **error)
{
    contents->is_image = studio_image_format(name, file) != STUDIO_FORMAT_NONE;
    if (contents->is_image)
        return true;
    if (studio_file_starts_with(file, STUDIO_SCHEMATIC_SIGNATURE)) {
        contents->scene = studio_schematic_decode(file, error);
        return contents->scene != NULL;
    }
    /* JSON has no signature, but a broken file deserves the parser's message all the same. */
    if (studio_file_starts_with(file, "{") ||
        studio_file_starts_with(file, STUDIO_BYTE_ORDER_MARK "{") ||
        studio_file_has_suffix(name, ".json"))
        return decode_json(contents, file, error);
    return studio_fail(error, STUDIO_ERROR_INVALID,
                       _("This is not an image, a pack, a material, a scene or a schematic"));
}

StudioContents *studio_contents_decode(const char *name, GBytes *file, GError **error)
{
    StudioContents *contents = g_new0(StudioContents, 1);
    if (decode(contents, name, file, error))
        return contents;
    studio_contents_free(contents);
    studio_file_blame(name, error);
    return NULL;
}

StudioContents *studio_contents_load(const char *path, GError **error)
{
    if (studio_tree_is_at(path)) {
        StudioContents *contents = g_new0(StudioContents, 1);
        contents->is_pack = true;
        return contents;
    }
    g_autoptr(GBytes) file = studio_file_read(path, error);
    return file ? studio_contents_decode(path, file, error) : NULL;
}

void studio_contents_free(StudioContents *contents)
{
    studio_material_free(contents->material);
    studio_scene_free(contents->scene);
    g_free(contents);
}
