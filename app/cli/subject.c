#include "subject.h"

#include "terminal.h"

#include <glib/gi18n.h>

static StudioMaterial *load_material(const char *path, GError **error)
{
    g_autoptr(StudioContents) contents = studio_contents_load(path, error);
    if (contents && !contents->material) {
        studio_error_set(error, STUDIO_ERROR_INVALID, _("This file holds no material"));
        studio_file_blame(path, error);
    }
    return contents ? g_steal_pointer(&contents->material) : NULL;
}

static StudioKit *load_kit(const ScoriaSources *sources, const StudioMaterial *material)
{
    StudioRecipe recipe = {.pack = sources->pack,
                           .game = studio_material_get_chosen_game(material)};
    for (StudioRole role = 0; role < STUDIO_ROLE_COUNT; role++)
        if (sources->artwork[role])
            recipe.origins[role] = (StudioOrigin){STUDIO_ORIGIN_FILE, sources->artwork[role]};
    return studio_kit_load(&recipe, NULL);
}

static bool assign(StudioMaterial *material, const ScoriaSources *sources, GError **error)
{
    for (char **assignment = sources->assignments; assignment && *assignment; assignment++)
        if (!studio_material_assign(material, *assignment, error))
            return scoria_blame_usage(error);
    return true;
}

bool scoria_subject_load(ScoriaSubject *subject, const ScoriaSources *sources,
                         const StudioMaterial *base, GError **error)
{
    if (sources->material)
        subject->material = load_material(sources->material, error);
    else
        subject->material = base ? studio_material_copy(base) : studio_material_new();
    if (!subject->material)
        return false;
    /* What is set comes last, but the game that it may name decides which files a pack gives. */
    g_autoptr(StudioMaterial) foretaste = studio_material_copy(subject->material);
    if (!assign(foretaste, sources, error))
        return false;

    subject->kit = load_kit(sources, foretaste);
    studio_kit_apply_afresh(subject->kit, subject->material);
    g_autofree char *reset = subject->kit->slots[STUDIO_ROLE_LAVA].artwork
                                 ? studio_material_reset_baked(subject->material)
                                 : NULL;
    if (reset)
        scoria_message(reset);
    subject->title = studio_kit_title(subject->kit, subject->material);
    return assign(subject->material, sources, error);
}

bool scoria_subject_check(const ScoriaSubject *subject, GError **error)
{
    const StudioKit *kit = subject->kit;
    if (!studio_kit_check(kit, error))
        return false;
    for (int slot = 0; slot < STUDIO_SLOT_COUNT; slot++) {
        const StudioKitSlot *each = &kit->slots[slot];
        if (each->problem)
            scoria_message(each->problem);
        if (slot < STUDIO_ROLE_COUNT && each->artwork && each->artwork->sidecar_problem)
            scoria_message(each->artwork->sidecar_problem);
        if (slot < STUDIO_ROLE_COUNT && each->note)
            scoria_message(each->note);
        if (slot < STUDIO_ROLE_COUNT && each->in_pack && kit->pack->findings[slot].remark)
            scoria_message(kit->pack->findings[slot].remark);
    }
    g_autofree char *absence = studio_kit_explain_absence(kit, STUDIO_ROLE_LAVA);
    if (absence && studio_material_is_builtin(subject->material, STUDIO_ROLE_LAVA))
        scoria_message(absence);
    return true;
}

void scoria_subject_place(ScoriaSubject *subject, const StudioScene *scene)
{
    subject->scene = studio_scene_copy(scene);
    studio_scene_apply_profile(subject->scene, studio_material_get_profile(subject->material));
    studio_scene_dress(subject->scene, subject->kit, false);
}

void scoria_subject_clear(ScoriaSubject *subject)
{
    studio_kit_unref(subject->kit);
    studio_material_free(subject->material);
    studio_scene_free(subject->scene);
    g_free(subject->title);
}
