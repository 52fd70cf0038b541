#include "commands.h"
#include "inputs.h"

#include <glib/gi18n.h>

bool scoria_command_export(ScoriaCall *call, GError **error)
{
    g_autofree char *format = NULL;
    const GOptionEntry options[] = {
        {"format", 0, 0, G_OPTION_ARG_FILENAME, &format, N_("What to write: material"),
         N_("FORMAT")},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(ScoriaInputs) inputs = {0};
    if (!scoria_inputs_parse(&inputs, call, &(ScoriaSyntax){options, SCORIA_SUFFIXES(".json")},
                             error))
        return false;
    if (g_strcmp0(format, "material") != 0)
        return scoria_usage_error(error, _("--format must be material"));
    if (studio_file_has_suffix(inputs.output, STUDIO_SCENE_SUFFIX))
        return scoria_usage_error(error, _("%s is a name for a scene, not for a material"),
                                  inputs.output);
    return scoria_inputs_load(&inputs, error) &&
           studio_material_save(inputs.subject.material, inputs.output, error);
}
