/* json-glib recurses without a limit, spends a hundred bytes on each value, and differs between
 * versions in what it tolerates. So a text is looked through, and tidied, before it is parsed. */
#include "base/json-private.h"

#include "base/error.h"
#include "base/file.h"
#include "config.h"

#include <glib/gi18n-lib.h>

enum {
    MAX_DEPTH = 32,
    MAX_VALUES = 1000000,
};

typedef struct {
    char *next; /* The text ends in a NUL. */
    bool loosely;
    int depth;
    size_t values;
    char *comma; /* If that was the last thing seen. */
} Scan;

static void skip_string(Scan *scan)
{
    for (scan->next++; *scan->next && *scan->next != '"'; scan->next++) {
        scan->next += scan->next[0] == '\\' && scan->next[1];
        if (scan->loosely && g_ascii_iscntrl(*scan->next))
            *scan->next = ' ';
    }
    scan->next += *scan->next != '\0';
}

/* Line ends stay, for the parser's messages. */
static void blank_comment(Scan *scan)
{
    const char *end =
        scan->next[1] == '*' ? strstr(scan->next + 2, "*/") : strpbrk(scan->next, "\r\n");
    end = end ? end + (*end == '*' ? 2 : 0) : scan->next + strlen(scan->next);
    for (; scan->next < end; scan->next++)
        *scan->next = *scan->next == '\n' ? '\n' : ' ';
}

static bool take_token(Scan *scan, GError **error)
{
    const char first = *scan->next;
    const bool opens = first == '[' || first == '{';
    const bool closes = first == ']' || first == '}';
    if (scan->depth == 0 && scan->values > 0)
        return studio_fail(error, STUDIO_ERROR_INVALID, _("The JSON goes on after its end"));
    if (scan->depth == 0 && first != '{')
        return studio_fail(error, STUDIO_ERROR_INVALID, _("The file holds no JSON object"));
    if (first == '\'' || first == '#')
        return studio_fail(error, STUDIO_ERROR_INVALID,
                           _("The JSON has a %c outside double quotes"), first);
    if (closes && scan->comma && scan->loosely)
        *scan->comma = ' ';
    scan->comma = first == ',' ? scan->next : NULL;
    scan->depth += opens - closes;
    scan->values += opens || first == ',';
    if (first == '"')
        skip_string(scan);
    else
        scan->next++;
    if (scan->depth == 0 && scan->loosely)
        *scan->next = '\0';
    if (scan->depth > MAX_DEPTH)
        return studio_fail(error, STUDIO_ERROR_TOO_LARGE, _("The JSON nests deeper than %d levels"),
                           MAX_DEPTH);
    return scan->values <= MAX_VALUES ||
           studio_fail(error, STUDIO_ERROR_TOO_LARGE, _("The JSON has more than %d values"),
                       MAX_VALUES);
}

static bool tidy(Scan *scan, GError **error)
{
    while (*scan->next) {
        if (scan->next[0] == '/' && (scan->next[1] == '/' || scan->next[1] == '*'))
            blank_comment(scan);
        else if (g_ascii_isspace(*scan->next))
            scan->next++;
        else if (!take_token(scan, error))
            return false;
    }
    return scan->values > 0 ||
           studio_fail(error, STUDIO_ERROR_INVALID, _("The file holds no JSON object"));
}

static JsonObject *parse(GBytes *file, bool loosely, GError **error)
{
    g_autofree char *text = studio_file_text(file, error);
    if (!text || !tidy(&(Scan){.next = text, .loosely = loosely}, error))
        return NULL;
    g_autoptr(JsonParser) parser = json_parser_new();
    g_autoptr(GError) cause = NULL;
    if (json_parser_load_from_data(parser, text, -1, &cause))
        return json_node_dup_object(json_parser_get_root(parser));

    static const char unnamed[] = "<data>:";
    if (g_str_has_prefix(cause->message, unnamed))
        studio_error_set(error, STUDIO_ERROR_INVALID, _("The JSON breaks at line %s"),
                         cause->message + strlen(unnamed));
    else
        studio_error_set(error, STUDIO_ERROR_INVALID, "%s", cause->message);
    return NULL;
}

JsonObject *studio_json_parse(GBytes *text, GError **error)
{
    return parse(text, false, error);
}

JsonObject *studio_json_parse_loosely(GBytes *text, GError **error)
{
    return parse(text, true, error);
}

GBytes *studio_json_print_checked(JsonObject *object, GError **error)
{
    g_autoptr(GBytes) printed = studio_json_print(object);
    if (!studio_file_check_size(".json", (gint64)g_bytes_get_size(printed), error))
        return NULL;
    g_autofree char *text = studio_file_text(printed, error);
    return text && tidy(&(Scan){.next = text}, error) ? g_steal_pointer(&printed) : NULL;
}
