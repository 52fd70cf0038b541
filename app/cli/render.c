#include "commands.h"
#include "recording.h"

bool scoria_command_render(ScoriaCall *call, GError **error)
{
    const ScoriaSyntax syntax = {.output_suffixes = SCORIA_SUFFIXES(".png"), .draws = true};
    g_auto(ScoriaInputs) inputs = {0};
    g_auto(ScoriaRecording) recording = {0};
    scoria_recording_add_options(&recording, call, false, false);
    return scoria_inputs_parse(&inputs, call, &syntax, error) &&
           scoria_recording_prepare(&recording, &inputs, false, error) &&
           scoria_inputs_load(&inputs, error) && scoria_recording_write(&recording, &inputs, error);
}
