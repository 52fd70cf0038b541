/* Blitz3D's B3D: nested chunks of little-endian numbers, already in Luanti's axes. A node is drawn
 * in its rest pose, so of bones and keyframes it matters only whether there are any. */
#include "node/model-draft-private.h"

#include "base/error.h"
#include "config.h"

#include <cglm/struct.h>
#include <glib/gi18n-lib.h>

enum {
    MAX_DEPTH = 64,
    HAS_NORMALS = 1,
    HAS_COLORS = 2,
    MAX_UV_SETS = 2,
    MAX_UV_SIZE = 3,
    MAX_BRUSH_TEXTURES = 8,
    UNITS_PER_NODE = 10, /* In a model that can be animated. Any other is in nodes. */
};

typedef struct {
    const uint8_t *next, *end;
} Chunk;

typedef struct {
    StudioModelDraft *draft;
    GArray *texture_scales, *brush_scales; /* Of vec2s: what each multiplies uv by. */
    guint first_vertex, vertex_end;        /* Of the mesh that is being read. */
    bool has_normals;
    guint surfaces;
    bool animated;
    bool damaged; /* From here on, every read gives zero. */
    GError *error;
} B3d;

static bool has_more(const B3d *b3d, const Chunk *chunk)
{
    return chunk->next < chunk->end && !b3d->damaged;
}

static uint32_t read_word(B3d *b3d, Chunk *chunk)
{
    uint32_t word = 0;
    b3d->damaged |= chunk->end - chunk->next < (ptrdiff_t)sizeof word;
    if (!b3d->damaged) {
        memcpy(&word, chunk->next, sizeof word);
        chunk->next += sizeof word;
    }
    return GUINT32_FROM_LE(word);
}

static void skip_words(B3d *b3d, Chunk *chunk, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        read_word(b3d, chunk);
}

static void read_floats(B3d *b3d, Chunk *chunk, float *values, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t word = read_word(b3d, chunk);
        memcpy(&values[i], &word, sizeof word);
    }
}

static void skip_name(B3d *b3d, Chunk *chunk)
{
    const uint8_t *end = memchr(chunk->next, '\0', (size_t)(chunk->end - chunk->next));
    b3d->damaged |= !end;
    chunk->next = end ? end + 1 : chunk->end;
}

/* Gives the four letters that say what the chunk is. */
static Chunk read_chunk(B3d *b3d, Chunk *parent, char tag[5])
{
    const uint32_t letters = GUINT32_TO_LE(read_word(b3d, parent));
    memcpy(tag, &letters, sizeof letters);
    tag[4] = '\0';
    const uint32_t size = read_word(b3d, parent);
    b3d->damaged |= size > (size_t)(parent->end - parent->next);
    const Chunk chunk = {parent->next, parent->next + (b3d->damaged ? 0 : size)};
    parent->next = chunk.end;
    return chunk;
}

static vec2s scale_at(const GArray *scales, uint32_t index)
{
    return index < scales->len ? g_array_index(scales, vec2s, index) : (vec2s){{1, 1}};
}

static void read_textures(B3d *b3d, Chunk chunk)
{
    while (has_more(b3d, &chunk)) {
        vec2s scale;
        skip_name(b3d, &chunk);
        skip_words(b3d, &chunk, 4); /* Flags, blending and position. */
        read_floats(b3d, &chunk, scale.raw, 2);
        skip_words(b3d, &chunk, 1); /* Rotation. */
        g_array_append_val(b3d->texture_scales, scale);
    }
}

static void read_brushes(B3d *b3d, Chunk chunk)
{
    const uint32_t textures = read_word(b3d, &chunk);
    b3d->damaged |= textures > MAX_BRUSH_TEXTURES;
    while (has_more(b3d, &chunk)) {
        skip_name(b3d, &chunk);
        skip_words(b3d, &chunk, 7); /* Colour, shininess, blending and effects. */
        const vec2s scale =
            scale_at(b3d->texture_scales, textures > 0 ? read_word(b3d, &chunk) : UINT32_MAX);
        skip_words(b3d, &chunk, MAX(textures, 1) - 1);
        g_array_append_val(b3d->brush_scales, scale);
    }
}

static void read_vertices(B3d *b3d, Chunk chunk, mat4s place)
{
    const uint32_t flags = read_word(b3d, &chunk);
    const uint32_t sets = read_word(b3d, &chunk);
    const uint32_t set_size = read_word(b3d, &chunk);
    b3d->damaged |= sets > MAX_UV_SETS || set_size > MAX_UV_SIZE;
    b3d->has_normals = flags & HAS_NORMALS;
    while (has_more(b3d, &chunk)) {
        StudioDraftVertex vertex = {0};
        float uvs[MAX_UV_SETS * MAX_UV_SIZE] = {0};
        read_floats(b3d, &chunk, vertex.position.raw, 3);
        read_floats(b3d, &chunk, vertex.normal.raw, b3d->has_normals ? 3 : 0);
        skip_words(b3d, &chunk, flags & HAS_COLORS ? 4 : 0);
        read_floats(b3d, &chunk, uvs, sets * set_size);
        vertex.position = glms_mat4_mulv3(place, vertex.position, 1);
        vertex.normal = glms_vec3_normalize(glms_mat4_mulv3(place, vertex.normal, 0));
        vertex.uv = (vec2s){{uvs[0], uvs[1]}};
        g_array_append_val(b3d->draft->vertices, vertex);
    }
    b3d->vertex_end = b3d->draft->vertices->len;
}

/* Each list of triangles is a surface, with its own copy of the vertices that it uses. Where the
 * file has no normals, a vertex takes the mean of its triangles'. */
static void read_triangles(B3d *b3d, Chunk chunk)
{
    GArray *vertices = b3d->draft->vertices;
    const vec2s scale = scale_at(b3d->brush_scales, read_word(b3d, &chunk));
    g_autoptr(GHashTable) copies = g_hash_table_new(NULL, NULL);
    while (has_more(b3d, &chunk)) {
        StudioDraftTriangle triangle = {.surface = b3d->surfaces};
        for (int i = 0; i < 3; i++) {
            const uint32_t index = read_word(b3d, &chunk);
            b3d->damaged |= index >= b3d->vertex_end - b3d->first_vertex;
            if (b3d->damaged)
                return;
            if (!g_hash_table_contains(copies, GUINT_TO_POINTER(index))) {
                StudioDraftVertex copy =
                    g_array_index(vertices, StudioDraftVertex, b3d->first_vertex + index);
                copy.uv = glms_vec2_mul(copy.uv, scale);
                g_hash_table_insert(copies, GUINT_TO_POINTER(index),
                                    GUINT_TO_POINTER(vertices->len));
                g_array_append_val(vertices, copy);
            }
            triangle.corners[i] =
                GPOINTER_TO_UINT(g_hash_table_lookup(copies, GUINT_TO_POINTER(index)));
        }
        const vec3s normal = studio_draft_normal(b3d->draft, &triangle);
        for (int i = 0; i < 3 && !b3d->has_normals; i++) {
            StudioDraftVertex *vertex = studio_draft_corner(b3d->draft, &triangle, i);
            vertex->normal = glms_vec3_add(vertex->normal, normal);
        }
        b3d->damaged = !studio_draft_add_triangle(b3d->draft, triangle, &b3d->error);
    }
    b3d->surfaces++;
}

static void read_mesh(B3d *b3d, Chunk chunk, mat4s place)
{
    skip_words(b3d, &chunk, 1); /* A brush. */
    b3d->first_vertex = b3d->vertex_end = b3d->draft->vertices->len;
    while (has_more(b3d, &chunk)) {
        char tag[5];
        const Chunk part = read_chunk(b3d, &chunk, tag);
        if (g_str_equal(tag, "VRTS"))
            read_vertices(b3d, part, place);
        else if (g_str_equal(tag, "TRIS"))
            read_triangles(b3d, part);
    }
}

/* The quaternion is stored w first, and turns the other way from cglm's. */
static mat4s read_transform(B3d *b3d, Chunk *chunk)
{
    vec3s position, scale;
    float turn[4];
    read_floats(b3d, chunk, position.raw, 3);
    read_floats(b3d, chunk, scale.raw, 3);
    read_floats(b3d, chunk, turn, 4);
    const mat4s rotation = glms_quat_mat4(glms_quat_init(-turn[1], -turn[2], -turn[3], turn[0]));
    return glms_scale(glms_mat4_mul(glms_translate_make(position), rotation), scale);
}

/* NOLINTNEXTLINE(misc-no-recursion): MAX_DEPTH bounds it. */
static void read_parts(B3d *b3d, Chunk chunk, mat4s place, int depth)
{
    b3d->damaged |= depth > MAX_DEPTH;
    while (has_more(b3d, &chunk)) {
        char tag[5];
        Chunk part = read_chunk(b3d, &chunk, tag);
        if (g_str_equal(tag, "TEXS")) {
            read_textures(b3d, part);
        } else if (g_str_equal(tag, "BRUS")) {
            read_brushes(b3d, part);
        } else if (g_str_equal(tag, "MESH")) {
            read_mesh(b3d, part, place);
        } else if (g_str_equal(tag, "NODE")) {
            skip_name(b3d, &part);
            const mat4s inner = glms_mat4_mul(place, read_transform(b3d, &part));
            read_parts(b3d, part, inner, depth + 1);
        } else if (g_str_equal(tag, "BONE") || g_str_equal(tag, "KEYS")) {
            b3d->animated |= part.end - part.next > (ptrdiff_t)sizeof(uint32_t);
        }
    }
}

bool studio_model_read_b3d(StudioModelDraft *draft, GBytes *bytes, GError **error)
{
    size_t size;
    const uint8_t *data = g_bytes_get_data(bytes, &size);
    if (size < 4 || memcmp(data, "BB3D", 4) != 0)
        return studio_fail(error, STUDIO_ERROR_INVALID, _("The file is not a B3D model"));
    g_autoptr(GArray) texture_scales = g_array_new(false, false, sizeof(vec2s));
    g_autoptr(GArray) brush_scales = g_array_new(false, false, sizeof(vec2s));
    B3d b3d = {.draft = draft, .texture_scales = texture_scales, .brush_scales = brush_scales};
    char tag[5];
    Chunk whole = read_chunk(&b3d, &(Chunk){data, data + size}, tag);
    skip_words(&b3d, &whole, 1); /* The version. */
    read_parts(&b3d, whole, glms_mat4_identity(), 0);
    if (b3d.error) {
        g_propagate_error(error, b3d.error);
        return false;
    }
    for (guint i = 0; i < draft->vertices->len && b3d.animated; i++) {
        StudioDraftVertex *vertex = &g_array_index(draft->vertices, StudioDraftVertex, i);
        vertex->position = glms_vec3_divs(vertex->position, UNITS_PER_NODE);
    }
    return !b3d.damaged ||
           studio_fail(error, STUDIO_ERROR_INVALID, _("The B3D model is damaged or cut short"));
}
