#include "model/rival-file.h"

#include <glib/gi18n.h>

typedef struct {
    char *path;
    StudioMaterial *material; /* The document's at first, which a strip is then put into. */
} Rival;

static void rival_free(gpointer data)
{
    Rival *rival = data;
    g_free(rival->path);
    studio_material_free(rival->material);
    g_free(rival);
}

static bool put_in_pack(StudioMaterial *material, const char *path, GError **error)
{
    g_autoptr(StudioSources) sources = studio_sources_new(path, NULL);
    g_autoptr(StudioLibrary) library = studio_library_open(sources, NULL);
    studio_library_read(library, studio_known_textures());
    studio_textures_clear(&material->textures);
    studio_material_use_library(material, library);
    return studio_textures_check(&material->textures, error);
}

static bool put_in_strip(StudioMaterial *material, const char *path, GError **error)
{
    const StudioRole *role = studio_role_assume(path);
    StudioLibrary *earlier = studio_material_get_library(material);
    g_autoptr(StudioSources) sources = studio_sources_copy(earlier->sources);
    studio_sources_set(sources, role->key, STUDIO_ORIGIN_FILE, path);
    g_autoptr(StudioLibrary) library = studio_library_open(sources, earlier);
    studio_textures_set_library(&material->textures, library);
    STUDIO_EACH (StudioRole, other, studio_roles())
        if (other->goes_with == role)
            studio_textures_hold(&material->textures, other, NULL);
    const char *problem = studio_library_get(library, role->key)->problem;
    return !problem || studio_fail(error, STUDIO_ERROR_INVALID, "%s", problem);
}

/* A strip or a pack is seen with the document's tuning, and a strip on its blocks too. */
static bool read_rival(gpointer data, StudioProgress *progress G_GNUC_UNUSED, GError **error)
{
    Rival *rival = data;
    g_autoptr(StudioContents) contents = studio_contents_load(rival->path, error);
    if (!contents)
        return false;
    if (contents->material) {
        studio_material_free(rival->material);
        rival->material = g_steal_pointer(&contents->material);
        return true;
    }
    if (contents->scene)
        return studio_fail(error, STUDIO_ERROR_INVALID, _("This file holds no material"));

    return (contents->is_pack ? put_in_pack : put_in_strip)(rival->material, rival->path, error);
}

static void pin_rival(gpointer comparison, gpointer data)
{
    const Rival *rival = data;
    g_autofree char *name = g_filename_display_basename(rival->path);
    g_autofree char *label = g_strdup_printf(_("Pinned: %s"), name);
    scoria_comparison_pin(comparison, rival->material, label);
}

void scoria_rival_file_open(ScoriaComparison *comparison, const ScoriaDocument *document,
                            ScoriaJobs *jobs, const char *path)
{
    static const ScoriaJobKind kind = {
        .activity = N_("Opening…"),
        .failure = N_("Could Not Open"),
        .work = read_rival,
        .supersedes = true,
        .finish = pin_rival,
        .free = rival_free,
    };
    Rival *rival = g_new(Rival, 1);
    *rival = (Rival){
        .path = g_strdup(path),
        .material = studio_material_copy(scoria_document_get_material(document)),

    };
    scoria_jobs_add(jobs, &kind, comparison, rival);
}
