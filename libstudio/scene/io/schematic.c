#include "scene/io/schematic.h"

#include "base/error.h"
#include "base/zlib-private.h"
#include "config.h"
#include "scene/game-nodes.h"
#include "scene/io/node-names-private.h"

#include <glib/gi18n-lib.h>

enum {
    VERSION = 4,
    FIRST_VERSION_WITH_NEVER = 2,
    FIRST_VERSION_WITH_SLICES = 3,
    FIRST_VERSION_WITH_FORCE = 4,
    BYTES_PER_NODE = 4, /* A 16-bit name index, param1 and param2, each in a run of its own. */
};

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
    const uint8_t *slices; /* NULL in a version without them. */
    int ignore;            /* The last name index of "ignore", or −1. */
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

/* Before version 4 a probability has the whole byte, as there is no force bit. */
static uint8_t probability_of(const Reader *reader, uint8_t byte)
{
    return reader->version < FIRST_VERSION_WITH_FORCE ? byte >> 1 : byte;
}

/* In the first version 0 meant always, and a node that was never to be placed was "ignore". */
static uint8_t param1_of(const Reader *reader, uint16_t name, uint8_t byte)
{
    if (reader->version < FIRST_VERSION_WITH_NEVER && name == reader->ignore)
        return STUDIO_PLACE_NEVER;
    if (reader->version < FIRST_VERSION_WITH_NEVER && byte == 0)
        return STUDIO_PLACE_ALWAYS;
    return probability_of(reader, byte);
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
    reader->slices = reader->version >= FIRST_VERSION_WITH_SLICES ? take(reader, height) : NULL;
    return check_whole(reader, error);
}

static void read_slices(const Reader *reader, StudioScene *scene)
{
    uint8_t probabilities[STUDIO_WORLD_MAX_HEIGHT];
    if (!reader->slices)
        return;
    for (int y = 0; y < studio_box_size(scene->world->bounds).y; y++)
        probabilities[y] = probability_of(reader, reader->slices[y]);
    studio_scene_set_layer_probabilities(scene, probabilities);
}

/* Of GBytes. */
static GPtrArray *read_names(Reader *reader, GError **error)
{
    g_autoptr(GPtrArray) names = studio_node_names_new();
    g_autoptr(GBytes) ignore = g_bytes_new_static(STUDIO_NODE_IGNORE, strlen(STUDIO_NODE_IGNORE));
    for (int count = take_u16(reader), i = 0; i < count; i++) {
        const uint16_t length = take_u16(reader);
        const uint8_t *text = take(reader, length);
        if (!text)
            break;
        g_ptr_array_add(names, g_bytes_new(text, length));
        if (g_bytes_equal(names->pdata[i], ignore))
            reader->ignore = i;
    }
    return check_whole(reader, error) ? g_steal_pointer(&names) : NULL;
}

static bool read_nodes(const Reader *reader, const GArray *kinds, StudioWorld *world,
                       GError **error)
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
        if (name >= kinds->len)
            return studio_fail(error, STUDIO_ERROR_INVALID,
                               _("A node uses name %d, but the schematic lists only %u"), name,
                               kinds->len);
        StudioNodeKind kind = g_array_index(kinds, StudioNodeKind, name);
        const StudioPlacement placement = {param1_of(reader, name, param1[i]), kind.name};
        kind.cell.param2 = param2[i];
        studio_world_set(world, mirror(box, pos), kind.cell);
        if (!studio_placement_is_plain(placement))
            studio_world_set_placement(world, mirror(box, pos), placement);
    }
    return true;
}

/* A schematic has only names and cells. The rest comes from the game that they suggest. */
static void complete(StudioScene *scene)
{
    g_autoptr(StudioMaterial) material = studio_material_new();
    studio_scene_suggest_game(scene, material);
    studio_scene_apply_game(scene, material);
    const StudioCamera camera = studio_camera_showing_all(scene->world->bounds);
    studio_scene_add_camera(scene, STUDIO_MAIN_CAMERA, &camera);
}

StudioScene *studio_schematic_decode(GBytes *file, GError **error)
{
    Reader reader = {.ignore = -1};
    reader.next = g_bytes_get_data(file, &reader.left);
    StudioBox bounds;
    if (!read_header(&reader, &bounds, error))
        return NULL;
    g_autoptr(StudioScene) scene = studio_scene_new(bounds, error);
    if (!scene)
        return NULL;
    scene->profile_effect = STUDIO_PROFILE_SETS_RANGE;

    read_slices(&reader, scene);
    g_autoptr(GPtrArray) names = read_names(&reader, error);
    g_autoptr(GArray) kinds = names ? studio_node_names_resolve(scene, names, error) : NULL;
    if (!kinds || !read_nodes(&reader, kinds, scene->world, error))
        return NULL;
    complete(scene);
    return g_steal_pointer(&scene);
}

static void append_u16(GByteArray *file, size_t value)
{
    const uint16_t bytes = GUINT16_TO_BE((uint16_t)value);
    g_byte_array_append(file, (const uint8_t *)&bytes, sizeof bytes);
}

static void append_bytes(GByteArray *file, GBytes *bytes)
{
    g_byte_array_append(file, g_bytes_get_data(bytes, NULL), (guint)g_bytes_get_size(bytes));
}

/* Appends to `names` each name in use, in the order of the indices given to them. */
static GBytes *pack_nodes(const StudioScene *scene, const StudioMaterial *material,
                          GPtrArray *names)
{
    const StudioBox box = scene->world->bounds;
    const size_t count = studio_box_volume(box);
    const bool any_placements = studio_world_has_placements(scene->world);
    uint8_t *nodes = g_malloc(count * BYTES_PER_NODE);

    /* Index + 1: by block and flowing, and by a placement's name. */
    guint of_block[STUDIO_MAX_BLOCK_ID + 1][2] = {0};
    guint of_name[STUDIO_MAX_NODE_NAMES + 1] = {0};
    STUDIO_BOX_FOR_EACH (pos, box) {
        const StudioCell cell = studio_world_get(scene->world, mirror(box, pos));
        const StudioPlacement placement =
            any_placements ? studio_world_get_placement(scene->world, mirror(box, pos))
                           : STUDIO_PLACEMENT_PLAIN;
        guint *number = placement.name ? &of_name[placement.name]
                                       : &of_block[cell.block][studio_cell_is_flowing(cell)];
        if (*number == 0) {
            const StudioNodeKind kind = {cell, placement.name};
            g_ptr_array_add(names, studio_node_name(scene, kind, material));
            *number = names->len;
        }
        const size_t i = studio_box_index(box, pos);
        nodes[2 * i] = (uint8_t)((*number - 1) >> 8);
        nodes[2 * i + 1] = (uint8_t)(*number - 1);
        nodes[2 * count + i] = placement.param1;
        nodes[3 * count + i] = cell.param2;
    }
    return studio_zlib_compress_take(nodes, count * BYTES_PER_NODE);
}

/* A liquid has two names, each longer than its block's, so a scene that is within the limits can
 * make a schematic that is not. */
static bool check_readable(const GPtrArray *names, GError **error)
{
    g_autoptr(StudioScene) scene = studio_scene_new((StudioBox){0}, NULL);

    g_autoptr(GArray) kinds = studio_node_names_resolve(scene, names, error);
    return kinds != NULL;
}

GBytes *studio_schematic_encode(const StudioScene *scene, const StudioMaterial *material,
                                GError **error)
{
    g_autoptr(GPtrArray) names = studio_node_names_new();
    g_autoptr(GBytes) nodes = pack_nodes(scene, material, names);
    const StudioPos size = studio_box_size(scene->world->bounds);
    if (!check_readable(names, error))
        return NULL;

    GByteArray *file = g_byte_array_new();
    g_byte_array_append(file, (const uint8_t *)STUDIO_SCHEMATIC_SIGNATURE,
                        strlen(STUDIO_SCHEMATIC_SIGNATURE));
    append_u16(file, VERSION);
    for (int axis = 0; axis < 3; axis++)
        append_u16(file, (size_t)size.raw[axis]);
    if (scene->layer_probabilities)
        append_bytes(file, scene->layer_probabilities);
    for (int y = 0; !scene->layer_probabilities && y < size.y; y++)
        g_byte_array_append(file, &(const uint8_t){STUDIO_PLACE_ALWAYS}, 1);
    append_u16(file, names->len);
    for (guint i = 0; i < names->len; i++) {
        append_u16(file, g_bytes_get_size(names->pdata[i]));
        append_bytes(file, names->pdata[i]);
    }
    append_bytes(file, nodes);
    return g_byte_array_free_to_bytes(file);
}
