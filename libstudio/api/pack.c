#include <studio/pack.h>

#include "base/error.h"
#include "config.h"
#include "settings/material.h"

#include <glib/gi18n-lib.h>

static bool open_sources(StudioMaterial *material, StudioSources *sources, GError **error)
{
    g_free(sources->game);
    sources->game = g_strdup(studio_tuning_get_chosen_game(&material->tuning));
    g_autoptr(StudioLibrary) library = studio_library_open(sources, material->textures.library);
    if (!studio_textures_check(&(StudioTextures){.library = library}, error))
        return false;
    studio_material_use_library_afresh(material, library);
    return true;
}

static StudioSources *copy_sources(const StudioMaterial *material)
{
    return studio_sources_copy(studio_material_get_library(material)->sources);
}

bool studio_material_open_pack(StudioMaterial *material, const char *path, GError **error)
{
    g_autoptr(StudioSources) sources = copy_sources(material);
    studio_sources_set_pack(sources, path);
    return open_sources(material, sources, error);
}

bool studio_material_open_image(StudioMaterial *material, const char *role, const char *path,
                                GError **error)
{
    if (!studio_role_find(role))
        return studio_fail(error, STUDIO_ERROR_INVALID, _("No image has the role “%s”"), role);
    g_autoptr(StudioSources) sources = copy_sources(material);
    studio_sources_set(sources, role, STUDIO_ORIGIN_FILE, path);
    return open_sources(material, sources, error);
}

bool studio_material_is_stale(const StudioMaterial *material)
{
    return studio_watch_poll(studio_material_get_library(material)->watch, true) != 0;
}

bool studio_material_reload(StudioMaterial *material, GError **error)
{
    g_autoptr(StudioSources) sources = copy_sources(material);
    return open_sources(material, sources, error);
}

char *studio_material_get_title(const StudioMaterial *material)
{
    return studio_textures_title(&material->textures);
}
