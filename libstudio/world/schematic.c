#include "world/schematic.h"

#include "base/error.h"
#include "base/zlib-private.h"
#include "config.h"
#include "world/block-catalog.h"

#include <glib/gi18n-lib.h>

enum {
    VERSION = 4,
    FIRST_WITH_SLICES = 3,
    BYTES_PER_NODE = 4, /* A 16-bit name index, param1 and param2, each in a run of its own. */
    ALWAYS = 127,
    ALWAYS_BEFORE_VERSION_4 = 255,
    NAMES_LISTED = 12,
};

static const char source_suffix[] = "_source";
static const char flowing_suffix[] = "_flowing";

/* Luanti counts z the other way, so a walk through its nodes is a mirrored walk through ours. */
static StudioPos mirror(StudioBox box, StudioPos pos)
{
    return studio_pos(pos.x, pos.y, box.min.z + box.max.z - pos.z);
}

typedef struct {
    const uint8_t *next;
    size_t left;
    bool truncated;
    int version;
    bool has_probabilities;
} Reader;

/* NULL past the end, which `truncated` then remembers. */
static const uint8_t *take(Reader *reader, size_t count)
{
    reader->truncated |= count > reader->left;
    if (reader->truncated)
        return NULL;
    reader->next += count;
    reader->left -= count;
    return reader->next - count;
}

static uint16_t big_endian(const uint8_t *bytes)
{
    return (uint16_t)(bytes[0] << 8 | bytes[1]);
}

static uint16_t take_u16(Reader *reader)
{
    const uint8_t *bytes = take(reader, 2);
    return bytes ? big_endian(bytes) : 0;
}

static bool check_whole(const Reader *reader, GError **error)
{
    return !reader->truncated ||
           studio_fail(error, STUDIO_ERROR_INVALID, _("The schematic is truncated"));
}

static void note_probability(Reader *reader, uint8_t byte)
{
    if (reader->version == VERSION)
        reader->has_probabilities |= (byte & ALWAYS) != ALWAYS;
    else if (reader->version > 1 || byte != 0)
        reader->has_probabilities |= byte != ALWAYS_BEFORE_VERSION_4;
}

static bool read_header(Reader *reader, StudioBox *bounds, GError **error)
{
    const uint8_t *signature = take(reader, strlen(STUDIO_SCHEMATIC_SIGNATURE));
    if (!signature ||
        memcmp(signature, STUDIO_SCHEMATIC_SIGNATURE, strlen(STUDIO_SCHEMATIC_SIGNATURE)) != 0)
        return studio_fail(error, STUDIO_ERROR_INVALID, _("This is not a Luanti schematic"));
    reader->version = take_u16(reader);
    if (reader->version > VERSION)
        return studio_fail(error, STUDIO_ERROR_NEWER_VERSION,
                           _("The schematic is version %d; Scoria reads up to version %d"),
                           reader->version, VERSION);

    const uint16_t width = take_u16(reader);
    const uint16_t height = take_u16(reader);
    const uint16_t depth = take_u16(reader);
    *bounds = studio_box_of_schematic(width, height, depth);
    const uint8_t *slices = reader->version >= FIRST_WITH_SLICES ? take(reader, height) : NULL;
    for (int y = 0; slices && y < height; y++)
        note_probability(reader, slices[y]);
    return check_whole(reader, error);
}

/* One block stands for both of a liquid's nodes, under their common stem. */
static bool cut_liquid_suffix(char *name, const char *suffix)
{
    if (!g_str_has_suffix(name, suffix))
        return false;
    g_autofree char *stem = g_strndup(name, strlen(name) - strlen(suffix));
    if (!studio_catalog_is_liquid(stem))
        return false;
    name[strlen(stem)] = '\0';
    return true;
}

static bool cell_for_name(StudioScene *scene, char *name, StudioCell *cell, GPtrArray *unknown,
                          GError **error)
{
    *cell = (StudioCell){0};
    if (name[0] == '\0' || g_str_equal(name, "air") || g_str_equal(name, "ignore"))
        return true;

    bool known = true;
    if (cut_liquid_suffix(name, flowing_suffix))
        cell->flags = STUDIO_CELL_FLOWING;
    else
        cut_liquid_suffix(name, source_suffix);
    cell->block = studio_catalog_add(&scene->palette, name, &known, error);
    if (!known)
        g_ptr_array_add(unknown, g_strdup(name));
    return cell->block != STUDIO_AIR;
}

/* Returns the cell that each name index stands for. */
static GArray *read_names(Reader *reader, StudioScene *scene, GPtrArray *unknown, GError **error)
{
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(StudioCell));
    for (int left = take_u16(reader); left > 0; left--) {
        const uint16_t length = take_u16(reader);
        const uint8_t *text = take(reader, length);
        if (!text)
            break;
        g_autofree char *name = g_utf8_make_valid((const char *)text, length);
        StudioCell cell;
        if (!cell_for_name(scene, name, &cell, unknown, error))
            return NULL;
        g_array_append_val(cells, cell);
    }
    return check_whole(reader, error) ? g_steal_pointer(&cells) : NULL;
}

static bool read_nodes(Reader *reader, const GArray *cells, StudioWorld *world, GError **error)
{
    const StudioBox box = world->bounds;
    const size_t count = studio_box_volume(box);
    g_autoptr(GBytes) nodes =
        studio_zlib_expand(reader->next, reader->left, count * BYTES_PER_NODE, error);
    if (!nodes)
        return false;

    const uint8_t *names = g_bytes_get_data(nodes, NULL);
    const uint8_t *param1 = names + 2 * count;
    const uint8_t *param2 = param1 + count;
    STUDIO_BOX_FOR_EACH (pos, box) {
        const size_t i = studio_box_index(box, pos);
        const uint16_t name = big_endian(&names[2 * i]);
        if (name >= cells->len)
            return studio_fail(error, STUDIO_ERROR_INVALID,
                               _("A node uses name %d, but the schematic lists only %u"), name,
                               cells->len);
        StudioCell cell = g_array_index(cells, StudioCell, name);
        cell.param2 = param2[i];
        studio_world_set(world, mirror(box, pos), cell);
        note_probability(reader, param1[i]);
    }
    return true;
}

static char *describe_unknown(const GPtrArray *unknown)
{
    g_autoptr(GString) list = g_string_new(unknown->pdata[0]);
    for (guint i = 1; i < MIN(unknown->len, NAMES_LISTED); i++)
        g_string_append_printf(list, ", %s", (const char *)unknown->pdata[i]);
    if (unknown->len > NAMES_LISTED)
        g_string_append(list, ", …");
    return g_strdup_printf(_("Unknown nodes are drawn as plain solids and keep their names: %s"),
                           list->str);
}

StudioScene *studio_schematic_decode(GBytes *file, GPtrArray *notes, GError **error)
{
    Reader reader = {0};
    reader.next = g_bytes_get_data(file, &reader.left);
    StudioBox bounds;
    if (!read_header(&reader, &bounds, error))
        return NULL;
    g_autoptr(StudioScene) scene = studio_scene_new(bounds, error);
    if (!scene)
        return NULL;
    scene->profile_effect = STUDIO_PROFILE_SETS_RANGE;

    g_autoptr(GPtrArray) unknown = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) cells = read_names(&reader, scene, unknown, error);
    if (!cells || !read_nodes(&reader, cells, scene->world, error))
        return NULL;

    for (int id = 1; id <= STUDIO_MAX_BLOCK_ID; id++)
        studio_catalog_link(&scene->palette, (uint8_t)id);
    if (unknown->len > 0)
        g_ptr_array_add(notes, describe_unknown(unknown));
    if (reader.has_probabilities)
        g_ptr_array_add(notes, g_strdup(_("Placement probabilities are not kept: every node is "
                                          "always placed")));
    return g_steal_pointer(&scene);
}

static void append_u16(GByteArray *file, size_t value)
{
    const uint16_t bytes = GUINT16_TO_BE((uint16_t)value);
    g_byte_array_append(file, (const uint8_t *)&bytes, sizeof bytes);
}

static char *node_name(const StudioScene *scene, StudioCell cell)
{
    const StudioBlock *block = &scene->palette.blocks[cell.block];
    if (!studio_block_is_liquid(block))
        return g_strdup(studio_catalog_game_name(block));
    return g_strconcat(studio_catalog_game_name(block),
                       studio_cell_is_flowing(cell) ? flowing_suffix : source_suffix, NULL);
}

/* Appends to `names` each name in use, in the order of the indices given to them. */
static GBytes *pack_nodes(const StudioScene *scene, GPtrArray *names)
{
    const StudioBox box = scene->world->bounds;
    const size_t count = studio_box_volume(box);
    uint8_t *nodes = g_malloc(count * BYTES_PER_NODE);
    memset(nodes + 2 * count, ALWAYS, count);

    guint numbers[STUDIO_MAX_BLOCK_ID + 1][2] = {0}; /* Index + 1, by block and flowing. */
    STUDIO_BOX_FOR_EACH (pos, box) {
        const StudioCell cell = studio_world_get(scene->world, mirror(box, pos));
        guint *number = &numbers[cell.block][studio_cell_is_flowing(cell)];
        if (*number == 0) {
            g_ptr_array_add(names, node_name(scene, cell));
            *number = names->len;
        }
        const size_t i = studio_box_index(box, pos);
        nodes[2 * i] = (uint8_t)((*number - 1) >> 8);
        nodes[2 * i + 1] = (uint8_t)(*number - 1);
        nodes[3 * count + i] = cell.param2;
    }
    return studio_zlib_compress_take(nodes, count * BYTES_PER_NODE);
}

GBytes *studio_schematic_encode(const StudioScene *scene)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GBytes) nodes = pack_nodes(scene, names);
    const StudioPos size = studio_box_size(scene->world->bounds);

    GByteArray *file = g_byte_array_new();
    g_byte_array_append(file, (const uint8_t *)STUDIO_SCHEMATIC_SIGNATURE,
                        strlen(STUDIO_SCHEMATIC_SIGNATURE));
    append_u16(file, VERSION);
    for (int axis = 0; axis < 3; axis++)
        append_u16(file, (size_t)size.raw[axis]);
    for (int y = 0; y < size.y; y++)
        g_byte_array_append(file, &(const uint8_t){ALWAYS}, 1);
    append_u16(file, names->len);
    for (guint i = 0; i < names->len; i++) {
        append_u16(file, strlen(names->pdata[i]));
        g_byte_array_append(file, names->pdata[i], (guint)strlen(names->pdata[i]));
    }
    g_byte_array_append(file, g_bytes_get_data(nodes, NULL), (guint)g_bytes_get_size(nodes));
    return g_byte_array_free_to_bytes(file);
}
