/* Wavefront OBJ. The format is right-handed and has v running up, so x and v are mirrored and the
 * winding is reversed. */
#include "node/model-draft-private.h"

#include "base/error.h"
#include "config.h"

#include <glib/gi18n-lib.h>

typedef struct {
    StudioModelDraft *draft;
    GArray *positions, *uvs, *normals; /* Of vec3s. */
    GHashTable *shared;                /* From a Corner's bytes to its vertex. */
    GHashTable *groups;                /* From a group's name to its surface. */
    GHashTable *flat;                  /* The surfaces in which a corner has no normal. */
    const char *group;
    bool has_material, regrouped;
    guint surface, surfaces;
    int line;
} Obj;

typedef struct {
    StudioDraftVertex vertex;
    guint surface;
} Corner;

/* Cuts off the next word of a line; "" at its end. */
static char *next_word(char **line)
{
    static const char spaces[] = " \t\f\v";
    char *word = *line + strspn(*line, spaces);
    *line = word + strcspn(word, spaces);
    if (**line)
        *(*line)++ = '\0';
    return word;
}

static void read_vector(GArray *list, char *line)
{
    vec3s vector;
    for (int i = 0; i < 3; i++) {
        const double value = g_ascii_strtod(next_word(&line), NULL);
        vector.raw[i] = (float)CLAMP(value, -FLT_MAX, FLT_MAX);
    }
    g_array_append_val(list, vector);
}

/* Reads one of a corner's three indices, which count from 1, or back from the latest. */
static const vec3s *next_reference(const GArray *list, char **word)
{
    const gint64 given = g_ascii_strtoll(*word, word, 10);
    *word += **word == '/';
    const gint64 index = given < 0 ? given + list->len : given - 1;
    return index >= 0 && index < list->len ? &g_array_index(list, vec3s, index) : NULL;
}

/* Luanti starts a surface for each group. Once a material has been named, it starts one at every
 * change of group or material, even back to an earlier one. Outside any group, nothing does. */
static void choose_surface(Obj *obj)
{
    if (obj->regrouped && obj->group) {
        void *known = obj->has_material ? NULL : g_hash_table_lookup(obj->groups, obj->group);
        obj->surface = known ? GPOINTER_TO_UINT(known) - 1 : obj->surfaces;
        g_hash_table_insert(obj->groups, (char *)obj->group, GUINT_TO_POINTER(obj->surface + 1));
    }
    obj->surfaces = MAX(obj->surfaces, obj->surface + 1);
    obj->regrouped = false;
}

static bool read_corner(Obj *obj, char *word, guint *index)
{
    const vec3s *position = next_reference(obj->positions, &word);
    const vec3s *uv = next_reference(obj->uvs, &word);
    const vec3s *normal = next_reference(obj->normals, &word);
    if (!position)
        return false;
    Corner corner = {.surface = obj->surface};
    corner.vertex.position = (vec3s){{-position->x, position->y, position->z}};
    if (uv)
        corner.vertex.uv = (vec2s){{uv->x, 1 - uv->y}};
    if (normal)
        corner.vertex.normal = (vec3s){{-normal->x, normal->y, normal->z}};
    else
        g_hash_table_add(obj->flat, GUINT_TO_POINTER(obj->surface));

    g_autoptr(GBytes) key = g_bytes_new(&corner, sizeof corner);
    void *known;
    if (!g_hash_table_lookup_extended(obj->shared, key, NULL, &known)) {
        known = GUINT_TO_POINTER(obj->draft->vertices->len);
        g_array_append_val(obj->draft->vertices, corner.vertex);
        g_hash_table_insert(obj->shared, g_bytes_ref(key), known);
    }
    *index = GPOINTER_TO_UINT(known);
    return true;
}

/* A polygon is a fan about its first corner. */
static bool read_face(Obj *obj, char *line, GError **error)
{
    choose_surface(obj);
    guint first = 0, previous = 0, count = 0;
    for (char *word; *(word = next_word(&line)) && *word != '#'; count++) {
        guint corner;
        if (!read_corner(obj, word, &corner))
            return studio_fail(error, STUDIO_ERROR_INVALID,
                               _("A face on line %d names a vertex that the model lacks"),
                               obj->line);
        const StudioDraftTriangle triangle = {{corner, previous, first}, obj->surface};
        if (count >= 2 && !studio_draft_add_triangle(obj->draft, triangle, error))
            return false;
        first = count == 0 ? corner : first;
        previous = corner;
    }
    return count >= 3 || studio_fail(error, STUDIO_ERROR_INVALID,
                                     _("A face on line %d has under three corners"), obj->line);
}

static bool read_line(Obj *obj, char *line, GError **error)
{
    const char *command = next_word(&line);
    if (g_str_equal(command, "f"))
        return read_face(obj, line, error);
    if (g_str_equal(command, "v")) {
        read_vector(obj->positions, line);
    } else if (g_str_equal(command, "vt")) {
        read_vector(obj->uvs, line);
    } else if (g_str_equal(command, "vn")) {
        read_vector(obj->normals, line);
    } else if (g_str_equal(command, "g")) {
        obj->group = next_word(&line);
        obj->regrouped = true;
    } else if (g_str_equal(command, "usemtl")) {
        obj->has_material = *next_word(&line) != '\0';
        obj->regrouped = true;
    }
    return true;
}

/* As in Luanti, a vertex that triangles share takes the normal of the last. */
static void supply_normals(const Obj *obj)
{
    const GArray *triangles = obj->draft->triangles;
    for (guint i = 0; i < triangles->len; i++) {
        const StudioDraftTriangle *triangle = &g_array_index(triangles, StudioDraftTriangle, i);
        if (g_hash_table_contains(obj->flat, GUINT_TO_POINTER(triangle->surface)))
            for (int corner = 0; corner < 3; corner++)
                studio_draft_corner(obj->draft, triangle, corner)->normal =
                    studio_draft_normal(obj->draft, triangle);
    }
}

bool studio_model_read_obj(StudioModelDraft *draft, GBytes *bytes, GError **error)
{
    size_t size;
    const char *data = g_bytes_get_data(bytes, &size);
    g_autofree char *text = g_strndup(size > 0 ? data : "", size);
    g_autoptr(GArray) positions = g_array_new(false, false, sizeof(vec3s));
    g_autoptr(GArray) uvs = g_array_new(false, false, sizeof(vec3s));
    g_autoptr(GArray) normals = g_array_new(false, false, sizeof(vec3s));
    g_autoptr(GHashTable) shared =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    g_autoptr(GHashTable) groups = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) flat = g_hash_table_new(NULL, NULL);
    Obj obj = {
        .draft = draft,
        .positions = positions,
        .uvs = uvs,
        .normals = normals,
        .shared = shared,
        .groups = groups,
        .flat = flat,
        .line = 1,
    };
    for (char *line = text; *line;) {
        char *end = line + strcspn(line, "\r\n");
        const char ending = *end;
        *end = '\0';
        if (!read_line(&obj, line, error))
            return false;
        obj.line += ending == '\n';
        line = end + (ending != '\0');
    }
    supply_normals(&obj);
    return true;
}
