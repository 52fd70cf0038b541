#include "review/check.h"

#include "config.h"

#include <glib/gi18n-lib.h>

void studio_check_measure(StudioCheck *check, double value, const char *format, ...)
{
    g_free(check->figure);
    va_list arguments;
    va_start(arguments, format);
    check->figure = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    check->value = value;
}

void studio_check_judge(StudioCheck *check, bool condition, StudioVerdict verdict,
                        const char *advice)
{
    if (!condition || check->advice)
        return;
    check->verdict = verdict;
    check->advice = g_strdup(advice);
}

void studio_check_judge_renderer(StudioCheck *check, bool holds)
{
    studio_check_judge(check, holds, STUDIO_VERDICT_PASS,
                       _("The renderer works as the game does."));
    studio_check_judge(check, true, STUDIO_VERDICT_FAIL,
                       _("This is a fault of Scoria or the graphics driver, not of the art. Try "
                         "again with LIBGL_ALWAYS_SOFTWARE=1, and report it."));
}
