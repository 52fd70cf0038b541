#include "model/rival-file.h"

#include <glib/gi18n.h>

typedef struct {
    char *path;
    StudioMaterial *material; /* The document's at first, which a strip is then put into. */
    StudioKit *kit;
} Rival;

static void rival_free(gpointer data)
{
    Rival *rival = data;
    g_free(rival->path);
    studio_material_free(rival->material);
    studio_kit_unref(rival->kit);
    g_free(rival);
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

    StudioRecipe recipe = {.pack = contents->is_pack ? rival->path : NULL};
    if (contents->is_image)
        recipe.origins[studio_role_assume(rival->path)] =
            (StudioOrigin){STUDIO_ORIGIN_FILE, rival->path};
    g_autoptr(StudioKit) kit = studio_kit_load(&recipe, NULL);
    for (StudioRole role = 0; contents->is_pack && role < STUDIO_ROLE_COUNT; role++)
        studio_material_set_artwork(rival->material, role, NULL);
    studio_kit_apply_afresh(kit, rival->material);
    if (contents->is_pack) {
        studio_kit_unref(rival->kit);
        rival->kit = studio_kit_ref(kit);
    }
    return studio_kit_check(kit, error);
}

static void pin_rival(gpointer comparison, gpointer data)
{
    const Rival *rival = data;
    g_autofree char *name = g_filename_display_basename(rival->path);
    g_autofree char *label = g_strdup_printf(_("Pinned: %s"), name);
    scoria_comparison_pin(comparison, rival->material, rival->kit, label);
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
        .kit = studio_kit_ref(scoria_document_get_kit(document)),
    };
    scoria_jobs_add(jobs, &kind, comparison, rival);
}
