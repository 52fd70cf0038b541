/* Arguments in, text out. Results go to standard output and messages to standard error. */
#pragma once

#include <json-glib/json-glib.h>
#include <stdbool.h>

enum {
    SCORIA_ANY_OPERANDS = -1
};

/* An error in the G_OPTION_ERROR domain is wrong usage, and ends in exit status 2. */
#define scoria_usage_error(error, ...)                                                             \
    (g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, __VA_ARGS__), false)

/* Turns an error that is already set into wrong usage. Always false. */
bool scoria_blame_usage(GError **error);

/* What a command is called with. Its options are still to be added and parsed. */
typedef struct {
    GOptionContext *context;
    char **words;       /* The command's name, then its arguments. */
    char *const *typed; /* The same, with the options that parsing takes out of `words`. */
} ScoriaCall;

/* Parses the command's own options, if any, with any groups added before. Exactly `operand_count`
 * other words must be left, which are then words[1] onwards. */
bool scoria_call_parse(ScoriaCall *call, const GOptionEntry *options, int operand_count,
                       GError **error);

void scoria_print(const char *format, ...) G_GNUC_PRINTF(1, 2);
void scoria_print_json(JsonObject *object);
void scoria_message(const char *text);
