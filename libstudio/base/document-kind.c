#include "base/document-kind-private.h"

#include "base/file.h"
#include "base/json-private.h"

#include <stdio.h>

enum {
    HEAD_BYTES = 256
};

#define JSON_START "^(?:" STUDIO_BYTE_ORDER_MARK ")?\\s*\\{"

/* Scoria puts the format first, which spares the parsing, but another tool may have moved it. */
static char *read_format(const char *path, const char *head)
{
    g_autoptr(GRegex) start =
        g_regex_new(JSON_START "(?:\\s*\"format\"\\s*:\\s*\"([^\"]+)\")?", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(start, head, 0, &match))
        return NULL;
    if (g_match_info_get_match_count(match) > 1)
        return g_match_info_fetch(match, 1);
    g_autoptr(GBytes) text = studio_file_read(path, NULL);
    g_autoptr(JsonObject) object = text ? studio_json_parse_loosely(text, NULL) : NULL;
    const char *format = NULL;
    if (object)
        studio_json_get_string(object, "format", &format, NULL);
    return g_strdup(format);
}

StudioOutputKind studio_document_kind(const char *path)
{
    FILE *file = fopen(path, "rbe");
    if (!file)
        return STUDIO_OUTPUT_FILE;
    char head[HEAD_BYTES + 1];
    head[fread(head, 1, HEAD_BYTES, file)] = '\0';
    fclose(file);
    if (g_str_has_prefix(head, "MTSM"))
        return STUDIO_OUTPUT_SCHEMATIC;
    g_autofree char *format = read_format(path, head);
    if (g_strcmp0(format, "scoria-scene") == 0)
        return STUDIO_OUTPUT_SCENE;
    return g_strcmp0(format, "scoria-material") == 0 ? STUDIO_OUTPUT_MATERIAL : STUDIO_OUTPUT_FILE;
}
