#include "stand-ins.h"

#include "terminal.h"

#include <glib/gi18n.h>

static GStrv gather(const GPtrArray *libraries, StudioProblemKind kind)
{
    g_autoptr(StudioProblems) all = studio_problems_new();
    for (guint i = 0; i < libraries->len; i++) {
        const StudioLibrary *library = libraries->pdata[i];
        g_auto(GStrv) texts = studio_problems_list(library->problems, kind);
        for (char **text = texts; *text; text++)
            studio_problems_note(all, kind, *text);
    }
    return studio_problems_list(all, kind);
}

void scoria_report_stand_ins(const GPtrArray *libraries)
{
    g_auto(GStrv) broken = gather(libraries, STUDIO_PROBLEM_BROKEN);
    for (char **message = broken; *message; message++)
        scoria_message(*message);

    g_auto(GStrv) missing = gather(libraries, STUDIO_PROBLEM_MISSING);
    if (!missing[0])
        return;
    const StudioLibrary *library = libraries->pdata[0];
    g_autofree char *count = studio_problems_describe_missing((const char *const *)missing);
    g_autofree char *message = g_strjoin(
        " ", count,
        library->game ? _("Neither the game nor a pack has such a file.")
                      : _("--game with the game’s folder would supply what a pack leaves out."),
        NULL);
    scoria_message(message);
}
