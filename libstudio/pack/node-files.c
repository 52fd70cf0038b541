#include "pack/node-files.h"

#include "base/file.h"
#include "pack/overrides.h"

#include <pthread.h>

/* A file, and what has been made of it. */
typedef struct {
    GBytes *contents; /* What `value` was decoded from. */
    gpointer value;   /* Or NULL. */
    char *problem;    /* Why the file cannot be read now, or NULL. */
    GDestroyNotify unref;
} Decoded;

typedef struct {
    gpointer (*read)(const char *name, GBytes *contents, GError **error);
    gpointer (*ref)(gpointer value);
    GDestroyNotify unref;
} Format;

struct StudioNodeFiles {
    StudioNodeSources sources;
    Decoded *table; /* Or NULL. */

    pthread_mutex_t lock;   /* Of the rest. Models are small, so it is held while one is read. */
    GHashTable *models;     /* From a name to its Decoded, or to NULL if it is missing. */
    GHashTable *rules;      /* From a node's name to a GPtrArray of its rules; made on first use. */
    GHashTable *overridden; /* From a StudioNode to its changed copy. */
};

static gpointer read_table(const char *name G_GNUC_UNUSED, GBytes *contents, GError **error)
{
    return studio_node_table_read(contents, error);
}

static gpointer ref_table(gpointer table)
{
    return studio_node_table_ref(table);
}

static gpointer read_model(const char *name, GBytes *contents, GError **error)
{
    return studio_model_read(name, contents, error);
}

static gpointer ref_model(gpointer model)
{
    return studio_model_ref(model);
}

static const Format table_format = {
    .read = read_table, .ref = ref_table, .unref = (GDestroyNotify)studio_node_table_unref};
static const Format model_format = {
    .read = read_model, .ref = ref_model, .unref = (GDestroyNotify)studio_model_unref};

static void free_decoded(gpointer data)
{
    Decoded *decoded = data;
    if (!decoded)
        return;
    if (decoded->value)
        decoded->unref(decoded->value);
    g_bytes_unref(decoded->contents);
    g_free(decoded->problem);
    g_free(decoded);
}

/* Without `contents`, `error` says why. Both are the caller's to free. */
static Decoded *decode(const Format *format, const char *path, GBytes *contents, GError **error,
                       const Decoded *earlier)
{
    const bool has_earlier = earlier && earlier->value;
    Decoded *decoded = g_new0(Decoded, 1);
    decoded->unref = format->unref;
    if (contents && !(has_earlier && g_bytes_equal(earlier->contents, contents)))
        decoded->value = format->read(path, contents, error);
    if (decoded->value) {
        decoded->contents = g_bytes_ref(contents);
    } else if (has_earlier) {
        decoded->value = format->ref(earlier->value);
        decoded->contents = g_bytes_ref(earlier->contents);
    }
    if (*error) {
        studio_file_blame(path, error);
        decoded->problem = g_strdup((*error)->message);
    }
    return decoded;
}

static void open_table(StudioNodeFiles *files, const StudioNodeFiles *earlier)
{
    const char *path = files->sources.node_file;
    const bool same_file = earlier && g_strcmp0(earlier->sources.node_file, path) == 0;
    studio_watch_add(files->sources.watch, path);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) text = studio_file_read_unnamed(path, &error);
    files->table = decode(&table_format, path, text, &error, same_file ? earlier->table : NULL);
    if (!files->table->value)
        return;
    g_autofree char *shown = g_filename_display_name(path);
    STUDIO_EACH (char, problem, studio_node_table_problems(files->table->value)) {
        g_autofree char *message = g_strconcat(shown, ": ", problem, NULL);
        studio_problems_note(files->sources.problems, STUDIO_PROBLEM_BROKEN, message);
    }
}

/* The pack or game that has it, or NULL. */
static const StudioPack *find_model(const StudioNodeFiles *files, const char *name)
{
    const StudioPack *const layers[] = {files->sources.pack, files->sources.game};
    for (size_t i = 0; i < G_N_ELEMENTS(layers); i++)
        if (layers[i] && studio_pack_find_model(layers[i], name))
            return layers[i];
    return NULL;
}

bool studio_node_files_has_model(const StudioNodeFiles *files, const char *name)
{
    return find_model(files, name) != NULL;
}

static Decoded *load_model(const StudioNodeFiles *files, const char *name, const Decoded *earlier)
{
    const StudioPack *layer = find_model(files, name);
    if (!layer)
        return NULL;
    const char *path = studio_pack_find_model(layer, name);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) contents = studio_pack_read_file(layer, path, files->sources.watch, &error);
    return decode(&model_format, path, contents, &error, earlier);
}

static void read_models_again(StudioNodeFiles *files, StudioNodeFiles *earlier)
{
    pthread_mutex_lock(&earlier->lock);
    GHashTableIter each;
    g_hash_table_iter_init(&each, earlier->models);
    for (gpointer name, model; g_hash_table_iter_next(&each, &name, &model);)
        g_hash_table_insert(files->models, g_strdup(name), load_model(files, name, model));
    pthread_mutex_unlock(&earlier->lock);
}

StudioNodeFiles *studio_node_files_open(const StudioNodeSources *sources, StudioNodeFiles *earlier)
{
    StudioNodeFiles *files = g_new0(StudioNodeFiles, 1);
    files->sources = *sources;
    pthread_mutex_init(&files->lock, NULL);
    files->models = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_decoded);
    files->overridden = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    if (sources->node_file)
        open_table(files, earlier);
    if (earlier)
        read_models_again(files, earlier);
    return files;
}

void studio_node_files_free(StudioNodeFiles *files)
{
    g_hash_table_unref(files->overridden);
    g_clear_pointer(&files->rules, g_hash_table_unref);
    g_hash_table_unref(files->models);
    pthread_mutex_destroy(&files->lock);
    free_decoded(files->table);
    g_free(files);
}

StudioNodeTable *studio_node_files_get_table(const StudioNodeFiles *files)
{
    return files->table ? files->table->value : NULL;
}

const char *studio_node_files_get_problem(const StudioNodeFiles *files)
{
    return files->table ? files->table->problem : NULL;
}

StudioModel *studio_node_files_get_model(StudioNodeFiles *files, const char *name)
{
    pthread_mutex_lock(&files->lock);
    if (!g_hash_table_contains(files->models, name))
        g_hash_table_insert(files->models, g_strdup(name), load_model(files, name, NULL));
    const Decoded *model = g_hash_table_lookup(files->models, name);
    pthread_mutex_unlock(&files->lock);
    if (!model)
        studio_problems_note(files->sources.problems, STUDIO_PROBLEM_MISSING, name);
    else if (model->problem)
        studio_problems_note(files->sources.problems, STUDIO_PROBLEM_BROKEN, model->problem);
    return model ? model->value : NULL;
}

static const char *follow_alias(const StudioNodeFiles *files, const char *name)
{
    StudioNodeTable *own = studio_node_files_get_table(files);
    const StudioNode *node = own ? studio_node_table_find(own, name) : NULL;
    if (!node)
        node = studio_node_table_find(studio_node_table_builtin(files->sources.profile), name);
    return node ? node->name : name;
}

static void index_rules(StudioNodeFiles *files, const StudioPack *layer)
{
    for (guint i = 0; layer && i < layer->overrides->len; i++) {
        StudioOverride *rule = layer->overrides->pdata[i];
        const char *name = follow_alias(files, rule->node);
        if (!g_hash_table_contains(files->rules, name))
            g_hash_table_insert(files->rules, (gpointer)name, g_ptr_array_new());
        g_ptr_array_add(g_hash_table_lookup(files->rules, name), rule);
    }
}

const StudioNode *studio_node_files_override(StudioNodeFiles *files, const StudioNode *node)
{
    pthread_mutex_lock(&files->lock);
    if (!files->rules) {
        files->rules =
            g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
        index_rules(files, files->sources.game);
        index_rules(files, files->sources.pack);
    }
    const GPtrArray *rules = g_hash_table_lookup(files->rules, node->name);
    StudioNode *changed = g_hash_table_lookup(files->overridden, node);
    if (rules && !changed) {
        changed = g_memdup2(node, sizeof *node);
        for (guint i = 0; i < rules->len; i++)
            studio_override_apply(rules->pdata[i], changed);
        g_hash_table_insert(files->overridden, (gpointer)node, changed);
    }
    pthread_mutex_unlock(&files->lock);
    return changed ? changed : node;
}
