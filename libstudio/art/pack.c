#include "art/pack.h"

#include "art/pack-search-private.h"
#include "base/error.h"
#include "base/file.h"
#include "config.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>

/* The first that a pack has tells its kind, and may give its title. */
static const struct {
    const char *file;
    StudioPackKind kind;
} markers[] = {
    {"game.conf", STUDIO_PACK_GAME},   {"mod.conf", STUDIO_PACK_MOD},
    {"modpack.conf", STUDIO_PACK_MOD}, {"modpack.txt", STUDIO_PACK_MOD},
    {"init.lua", STUDIO_PACK_MOD},     {"texture_pack.conf", STUDIO_PACK_TEXTURES},
    {"pack.mcmeta", STUDIO_PACK_JAVA},
};

static int compare_paths(const void *wanted, const void *element)
{
    return strcmp(wanted, *(const char *const *)element);
}

static bool holds(const StudioTree *tree, const char *root, const char *file)
{
    g_autofree char *path = g_strconcat(root, file, NULL);
    return tree->files->len > 0 &&
           bsearch(path, tree->files->pdata, tree->files->len, sizeof(char *), compare_paths);
}

/* An index into the markers, or −1. */
static int find_marker(const StudioTree *tree, const char *root)
{
    for (size_t i = 0; i < G_N_ELEMENTS(markers); i++)
        if (holds(tree, root, markers[i].file))
            return (int)i;
    return -1;
}

static bool is_litter(const char *file)
{
    return file[0] == '.' || g_str_has_prefix(file, "__MACOSX/");
}

/* A lone folder is a wrapper if it has a marker, or if it is all that a zip holds. */
static char *find_root(const StudioTree *tree)
{
    g_autofree char *folder = NULL;
    bool alone = true;
    for (guint i = 0; i < tree->files->len; i++) {
        const char *file = tree->files->pdata[i];
        const char *slash = strchr(file, '/');
        if (is_litter(file))
            continue;
        if (!slash)
            alone = false;
        else if (!folder)
            folder = g_strndup(file, (gsize)(slash + 1 - file));
        else if (!g_str_has_prefix(file, folder))
            return g_strdup("");
    }
    static const char *const contents[] = {"assets/", "minecraft/", "textures/", NULL};
    const bool wraps = folder && find_marker(tree, "") < 0 &&
                       (find_marker(tree, folder) >= 0 ||
                        (tree->is_zip && alone && !g_strv_contains(contents, folder)));
    return wraps ? g_steal_pointer(&folder) : g_strdup("");
}

static StudioPackKind find_kind(const StudioPack *pack, int marker)
{
    if (marker >= 0)
        return markers[marker].kind;
    for (guint i = 0; i < pack->files->len; i++)
        if (studio_pack_java_path(pack->files->pdata[i]))
            return STUDIO_PACK_JAVA;
    return STUDIO_PACK_TEXTURES;
}

typedef struct {
    GString *conf, *overrides;
    GError *refusal;
} Texts;

/* Together the overrides may be as large as one. */
static bool take_text(const char *file, GBytes *contents, const GError *problem, gpointer data)
{
    Texts *texts = data;
    GString *all = g_str_has_suffix(file, ".conf") ? texts->conf : texts->overrides;
    const gsize size = contents ? g_bytes_get_size(contents) : 0;
    if (g_error_matches(problem, STUDIO_ERROR, STUDIO_ERROR_TOO_LARGE))
        texts->refusal = g_error_copy(problem);
    if (texts->refusal ||
        !studio_file_check_size(file, (gint64)(all->len + size), &texts->refusal)) {
        studio_file_blame(file, &texts->refusal);
        return false;
    }
    g_autofree char *text =
        g_utf8_make_valid(size ? g_bytes_get_data(contents, NULL) : "", (gssize)size);
    g_strdelimit(text, "\r", '\n');
    g_string_append_printf(all, "%s\n",
                           text + (g_str_has_prefix(text, STUDIO_BYTE_ORDER_MARK) ? 3 : 0));
    return true;
}

static bool is_override(const StudioPack *pack, const char *file)
{
    const bool applies = pack->kind == STUDIO_PACK_TEXTURES ||
                         (pack->kind == STUDIO_PACK_GAME && g_str_has_prefix(file, "textures/"));
    return applies &&
           (g_str_equal(file, "override.txt") || g_str_has_suffix(file, "/override.txt")) &&
           studio_pack_is_searched(pack, file);
}

static void read_texts(const StudioPack *pack, int marker, StudioWatch *watch, Texts *texts)
{
    g_autoptr(GHashTable) wanted = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    /* The title goes into exports, so it is not taken from a file outside. */
    g_autofree char *conf = g_strconcat(pack->root, marker >= 0 ? markers[marker].file : "", NULL);
    if (g_str_has_suffix(conf, ".conf") && !g_hash_table_contains(pack->tree->foreign, conf))
        g_hash_table_add(wanted, g_steal_pointer(&conf));
    for (guint i = 0; i < pack->files->len; i++)
        if (is_override(pack, pack->files->pdata[i]))
            g_hash_table_add(wanted, g_strconcat(pack->root, pack->files->pdata[i], NULL));
    studio_tree_read(pack->tree, wanted, watch, take_text, texts);
}

/* The value on a "key = value" line, or NULL. */
static char *find_value(const char *conf, const char *key)
{
    g_autofree char *pattern = g_strdup_printf("^[ \t]*%s[ \t]*=[ \t]*([^\r\n]*[^\\s])", key);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(regex, conf, 0, &match) ? g_match_info_fetch(match, 1) : NULL;
}

static char *find_title(const StudioPack *pack, const char *conf)
{
    char *title = find_value(conf, "title");
    if (!title)
        title = find_value(conf, "name");
    g_autofree char *path = g_canonicalize_filename(pack->tree->path, NULL);
    return title ? title : g_filename_display_basename(path);
}

static const char *guess_from_names(const StudioPack *pack)
{
    bool like_minecraft = pack->kind == STUDIO_PACK_JAVA;
    for (guint i = 0; i < pack->files->len; i++) {
        const char *file = pack->files->pdata[i];
        const char *slash = strrchr(file, '/');
        const char *name = slash ? slash + 1 : file;
        if (!g_str_has_prefix(name, "mcl_") || !studio_pack_is_searched(pack, file))
            continue;
        if (g_str_has_prefix(name, "mcl_core_lava_source_animation."))
            return "voxelibre";
        like_minecraft = true;
    }
    return like_minecraft ? "mineclonia" : "minetest_game";
}

/* The names decide among the games that the pack says it supports. */
static const char *guess_game(const StudioPack *pack, const char *conf)
{
    static const char *const ids[][2] = {
        {"minetest_game", "minetest_game"}, {"minetest", "minetest_game"},
        {"mineclonia", "mineclonia"},       {"mineclone2", "voxelibre"},
        {"voxelibre", "voxelibre"},
    };
    const char *by_names = guess_from_names(pack);
    const char *first_supported = NULL;
    g_autofree char *list = find_value(conf, "supported_games");
    g_auto(GStrv) supported = g_strsplit(list ? list : "", ",", -1);
    for (char **id = supported; *id; id++) {
        for (size_t i = 0; i < G_N_ELEMENTS(ids); i++) {
            if (g_ascii_strcasecmp(g_strstrip(*id), ids[i][0]) != 0)
                continue;
            if (g_str_equal(ids[i][1], by_names))
                return by_names;
            first_supported = first_supported ? first_supported : ids[i][1];
        }
    }
    return first_supported ? first_supported : by_names;
}

StudioPack *studio_pack_open(const char *path, const char *game, StudioWatch *watch, GError **error)
{
    StudioTree *tree = studio_tree_open(path, watch, error);
    if (!tree)
        return NULL;
    StudioPack *pack = g_new0(StudioPack, 1);
    pack->tree = tree;
    pack->root = find_root(tree);
    pack->files = g_ptr_array_new();
    for (guint i = 0; i < tree->files->len; i++) {
        char *file = tree->files->pdata[i];
        if (g_str_has_prefix(file, pack->root) && !g_str_has_prefix(file, "__MACOSX/"))
            g_ptr_array_add(pack->files, file + strlen(pack->root));
    }

    const int marker = find_marker(tree, pack->root);
    g_autoptr(GString) conf = g_string_new(NULL);
    g_autoptr(GString) overrides = g_string_new(NULL);
    pack->kind = find_kind(pack, marker);
    Texts texts = {conf, overrides};
    read_texts(pack, marker, watch, &texts);
    pack->title = find_title(pack, conf->str);
    pack->game = guess_game(pack, conf->str);
    studio_pack_search(pack, game ? game : pack->game, overrides->str);
    if (!texts.refusal)
        return pack;
    g_propagate_error(error, texts.refusal);
    studio_file_blame(path, error);
    studio_pack_free(pack);
    return NULL;
}

void studio_pack_free(StudioPack *pack)
{
    for (int slot = 0; slot < STUDIO_SLOT_COUNT; slot++) {
        g_ptr_array_unref(pack->findings[slot].candidates);
        g_free(pack->findings[slot].remark);
    }
    g_array_unref(pack->lavas);
    g_free(pack->title);
    g_ptr_array_unref(pack->files);
    g_free(pack->root);
    studio_tree_free(pack->tree);
    g_free(pack);
}

bool studio_pack_is_image(const char *file)
{
    return !strstr(file, "/._") && !g_str_has_prefix(file, "._") &&
           (studio_file_has_suffix(file, ".png") || studio_file_has_suffix(file, ".jpg") ||
            studio_file_has_suffix(file, ".jpeg") || studio_file_has_suffix(file, ".tga"));
}

const char *studio_pack_kind_label(StudioPackKind kind)
{
    static const char *const labels[] = {
        [STUDIO_PACK_TEXTURES] = N_("Luanti texture pack"),
        [STUDIO_PACK_MOD] = N_("Luanti mod"),
        [STUDIO_PACK_GAME] = N_("Luanti game"),
        [STUDIO_PACK_JAVA] = N_("Minecraft Java pack"),
        [STUDIO_PACK_BEDROCK] = N_("Minecraft Bedrock pack"),
    };
    return _(labels[kind]);
}
