#include "export/godot-mesh-private.h"

#include "export/godot-text-private.h"
#include "materials/lava/settings.h"
#include "mesh/lava-lattice.h"

/* Godot's Mesh.ArrayFormat. */
enum {
    FORMAT_POSITION_NORMAL_TANGENT = 7,
    FORMAT_COLOR = 1 << 3,
    FORMAT_UV = 1 << 4,
    FORMAT_UV2 = 1 << 5,
    FORMAT_CUSTOM1_RGB_FLOAT = 1 << 7 | 6 << 16,
    FORMAT_INDEX = 1 << 12,
    FORMAT_VERSION_2_BIT = 35,
    MOST_SHORT_INDICES = 1 << 16,
};

typedef struct {
    StudioPixel color;
    vec2s flow;
    vec3s direction;
} LavaAttributes;

typedef struct {
    vec2s uv, contacts;
} FaceAttributes;

/* Square patches of vertices, in the three streams that Godot keeps. */
typedef struct {
    GByteArray *positions, *normals, *attributes;
    guint vertex_count, side;
    vec3s low, high;
} Surface;

static Surface surface_new(int side)
{
    return (Surface){
        g_byte_array_new(), g_byte_array_new(),           g_byte_array_new(),           0,
        (guint)side,        glms_vec3_broadcast(FLT_MAX), glms_vec3_broadcast(-FLT_MAX)};
}

static void append_octahedral(GByteArray *stream, vec3s direction)
{
    const vec3s n =
        glms_vec3_divs(direction, fabsf(direction.x) + fabsf(direction.y) + fabsf(direction.z));
    const float x = n.z >= 0 ? n.x : (1 - fabsf(n.y)) * (n.x >= 0 ? 1.0f : -1.0f);
    const float y = n.z >= 0 ? n.y : (1 - fabsf(n.x)) * (n.y >= 0 ? 1.0f : -1.0f);
    const uint16_t packed[] = {(uint16_t)lroundf((0.5f + 0.5f * x) * UINT16_MAX),
                               (uint16_t)lroundf((0.5f + 0.5f * y) * UINT16_MAX)};
    g_byte_array_append(stream, (const guint8 *)packed, sizeof packed);
}

/* No material here uses the tangent, but Godot expects one after every normal. */
static void add_vertex(Surface *surface, vec3s position, vec3s normal, const void *attributes,
                       guint size)
{
    g_byte_array_append(surface->positions, (const guint8 *)position.raw, sizeof position.raw);
    append_octahedral(surface->normals, normal);
    append_octahedral(surface->normals, studio_vec3(0, 1, 1));
    g_byte_array_append(surface->attributes, attributes, size);
    surface->low = glms_vec3_minv(surface->low, position);
    surface->high = glms_vec3_maxv(surface->high, position);
    surface->vertex_count++;
}

/* Godot's front faces run clockwise, so each triangle is turned round. */
static GByteArray *list_indices(const Surface *surface, size_t *count)
{
    const size_t patches = surface->vertex_count / (surface->side * surface->side);
    *count = patches * studio_patch_index_count((int)surface->side);
    uint32_t *indices = studio_patch_indices_new((int)surface->side, patches);
    GByteArray *stream = g_byte_array_new();
    for (size_t i = 0; i < *count; i++) {
        const uint32_t index = indices[i - i % 3 + 2 - i % 3];
        if (surface->vertex_count > MOST_SHORT_INDICES)
            g_byte_array_append(stream, (const guint8 *)&index, sizeof index);
        else
            g_byte_array_append(stream, (const guint8 *)&(uint16_t){(uint16_t)index},
                                sizeof(uint16_t));
    }
    g_free(indices);
    return stream;
}

static void put_stream(GString *text, const char *key, GByteArray *stream)
{
    g_string_append_printf(text, ",\n\"%s\": ", key);
    studio_godot_append_bytes(text, stream->data, stream->len);
    g_byte_array_unref(stream);
}

/* Frees the surface. */
static GString *print_surface(Surface *surface, guint64 attribute_format)
{
    const float margin = (float)studio_lava_crust_height.max;
    const vec3s box[] = {glms_vec3_subs(surface->low, margin),
                         glms_vec3_adds(glms_vec3_sub(surface->high, surface->low), 2 * margin)};
    size_t index_count;
    GByteArray *indices = list_indices(surface, &index_count);
    GString *text = g_string_new(
        "[gd_resource type=\"ArrayMesh\" format=4]\n\n[resource]\n_surfaces = [{\n\"aabb\": ");
    studio_godot_append_numbers(text, "AABB", (const float *)box, 6);
    g_string_append_printf(text,
                           ",\n\"format\": %" G_GUINT64_FORMAT
                           ",\n\"primitive\": 3,\n\"vertex_count\": %u,\n\"index_count\": %zu",
                           attribute_format | FORMAT_POSITION_NORMAL_TANGENT | FORMAT_INDEX |
                               G_GUINT64_CONSTANT(1) << FORMAT_VERSION_2_BIT,
                           surface->vertex_count, index_count);
    g_byte_array_append(surface->positions, surface->normals->data, surface->normals->len);
    g_byte_array_unref(surface->normals);
    put_stream(text, "vertex_data", surface->positions);
    put_stream(text, "attribute_data", surface->attributes);
    put_stream(text, "index_data", indices);
    return g_string_append(text, "\n}]\n");
}

GString *studio_godot_lava_mesh_new(const StudioScene *scene, const GArray *faces)
{
    StudioLavaLattice *lattice = studio_lava_lattice_new(scene, faces, STUDIO_LAVA_NEAR, NULL);
    Surface surface = surface_new(lattice->side);
    for (size_t i = 0; i < studio_lava_lattice_size(lattice); i++) {
        const StudioLavaVertex *vertex = &lattice->vertices[i];
        const LavaAttributes attributes = {
            {UINT8_MAX, UINT8_MAX, UINT8_MAX, studio_color_byte(vertex->shore)},
            vertex->flow,
            vertex->direction};
        add_vertex(&surface, vertex->position, vertex->normal, &attributes, sizeof attributes);
    }
    g_free(lattice);
    return print_surface(&surface, FORMAT_COLOR | FORMAT_UV | FORMAT_CUSTOM1_RGB_FLOAT);
}

/* From the face's own edges to the world's axes: U is x, or z on a face across x; V is
 * the other. */
static float contact_bits(const StudioFace *face)
{
    const StudioSideAxes *axes = studio_side_axes(face->side);
    const int u_axis = axes->normal.x != 0 ? 2 : 0;
    unsigned bits = 0;
    for (int edge = 0; edge < 4; edge++) {
        const StudioPos step =
            studio_pos_along((StudioPos){0}, edge < 2 ? axes->right : axes->up, edge % 2 ? -1 : 1);
        const int bit = (step.raw[u_axis] != 0 ? 0 : 2) + (step.x + step.y + step.z < 0);
        bits |= (face->contacts >> edge & 1U) << bit;
    }
    return (float)bits;
}

GString *studio_godot_face_mesh_new(const GArray *faces)
{
    Surface surface = surface_new(2);
    for (guint i = 0; i < faces->len; i++) {
        const StudioFace *face = &g_array_index(faces, StudioFace, i);
        for (StudioCorner corner = 0; corner < STUDIO_CORNER_COUNT; corner++) {
            const vec2s place = studio_face_place(face, corner);
            const FaceAttributes attributes = {{{place.x, 1 - place.y}}, {{contact_bits(face)}}};
            add_vertex(&surface,
                       glms_vec3_add(studio_pos_to_vec3(face->cell), face->corners[corner]),
                       studio_pos_to_vec3(studio_side_axes(face->side)->normal), &attributes,
                       sizeof attributes);
        }
    }
    return print_surface(&surface, FORMAT_UV | FORMAT_UV2);
}
