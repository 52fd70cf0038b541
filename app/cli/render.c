#include "commands.h"
#include "inputs.h"

#include <glib/gi18n.h>

bool scoria_command_render(ScoriaCall *call, GError **error)
{
    gboolean supersample = FALSE;
    const GOptionEntry options[] = {
        {"supersample", 0, 0, G_OPTION_ARG_NONE, &supersample,
         N_("Smooth edges, with four samples a pixel"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(ScoriaInputs) inputs = {0};
    if (!scoria_inputs_parse(&inputs, call, options, (const char *const[]){".png", NULL}, error) ||
        !scoria_inputs_load(&inputs, error))
        return false;
    inputs.frame.supersample = supersample;

    g_autoptr(StudioHeadless) headless = studio_headless_new(error);
    g_autoptr(StudioRenderer) renderer = headless ? studio_renderer_new(error) : NULL;
    g_autoptr(StudioImage) picture =
        renderer ? studio_renderer_capture(renderer, &inputs.frame, error) : NULL;
    if (!picture)
        return false;
    g_autoptr(GBytes) png = studio_png_encode(picture);
    return studio_file_write(inputs.output, png, error);
}
