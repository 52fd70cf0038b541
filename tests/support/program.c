#include "support/support.h"

#include <sys/wait.h>

SupportRun support_run(const char *const *words)
{
    SupportRun run = {0};
    g_autoptr(GError) error = NULL;
    g_spawn_sync(NULL, (char **)words, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &run.out, &run.err,
                 &run.status, &error);
    g_assert_no_error(error);
    if (!WIFEXITED(run.status))
        g_error("%s crashed: %s", words[0], run.err);
    run.status = WEXITSTATUS(run.status);
    return run;
}

void support_run_clear(SupportRun *run)
{
    g_free(run->out);
    g_free(run->err);
}

JsonObject *support_succeed(SupportRun run)
{
    if (run.status != 0)
        g_error("exit status %d: %s%s", run.status, run.out, run.err);
    g_autoptr(JsonNode) root = run.out[0] == '{' ? json_from_string(run.out, NULL) : NULL;
    support_run_clear(&run);
    return root ? json_node_dup_object(root) : NULL;
}

void support_assert_refused(SupportRun run, int status, const char *cause)
{
    assert_contains(run.err, cause);
    g_assert_cmpint(run.status, ==, status);
    g_assert_cmpstr(strchr(run.err, '\n'), ==, "\n");
    g_assert_cmpstr(run.out, ==, "");
    support_run_clear(&run);
}
