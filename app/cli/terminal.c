#include "terminal.h"

#include "config.h"

#include <glib/gi18n.h>
#include <glib/gprintf.h>

bool scoria_blame_usage(GError **error)
{
    (*error)->domain = G_OPTION_ERROR;
    (*error)->code = G_OPTION_ERROR_BAD_VALUE;
    return false;
}

bool scoria_call_parse(ScoriaCall *call, const GOptionEntry *options, int operand_count,
                       GError **error)
{
    if (options)
        g_option_context_add_main_entries(call->context, options, GETTEXT_PACKAGE);
    if (!g_option_context_parse_strv(call->context, &call->words, error))
        return false;
    const int found = (int)g_strv_length(call->words) - 1;
    if (operand_count == SCORIA_ANY_OPERANDS || found == operand_count)
        return true;
    if (found > operand_count)
        return scoria_usage_error(error, _("Unexpected argument “%s”"),
                                  call->words[operand_count + 1]);
    return scoria_usage_error(
        error, "%s",
        ngettext("Name the file to read", "Name both files to read", (gulong)operand_count));
}

/* Not g_print(), which would turn names into question marks under the C locale. */
void scoria_print(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_vprintf(format, arguments);
    va_end(arguments);
}

void scoria_print_json(JsonObject *object)
{
    g_autoptr(JsonNode) root = json_node_init_object(json_node_alloc(), object);
    g_autofree char *text = json_to_string(root, TRUE);
    scoria_print("%s\n", text);
}

void scoria_message(const char *text)
{
    g_fprintf(stderr, "scoria-cli: %s\n", text);
}
