#include "settings/material-figures.h"

#include "image/warnings.h"

const StudioMaterialFigures *studio_role_get_figures(const StudioRole *role)
{
    static const StudioMaterialFigures none = {0};
    const StudioMaterialKind *kind = studio_role_kind(role);
    return role == kind->roles[0] && kind->figures ? kind->figures : &none;
}

GStrv studio_role_list_warnings(const StudioRole *role, const StudioArtwork *artwork)
{
    g_autoptr(GStrvBuilder) warnings = g_strv_builder_new();
    g_auto(GStrv) general = studio_artwork_warnings(artwork);
    g_strv_builder_addv(warnings, (const char **)general);
    const StudioMaterialFigures *figures = studio_role_get_figures(role);
    if (figures->add_warnings)
        figures->add_warnings(artwork, warnings);
    return g_strv_builder_end(warnings);
}
