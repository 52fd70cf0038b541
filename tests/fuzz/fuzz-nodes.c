/* libFuzzer's way into the readers of node files and models. SCORIA_READER names one. */
#include "internal.h"

static void read_nodes(GBytes *input)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(StudioNodeTable) table = studio_node_table_read(input, &error);
    g_assert_true(!table != !error);
    if (!table)
        return;
    const StudioNode *earlier = NULL;
    STUDIO_EACH (char, name, studio_node_table_names(table)) {
        const StudioNode *node = studio_node_table_find(table, name);
        g_assert_cmpstr(node->name, ==, name);
        studio_node_connects(node, STUDIO_NODE_LEFT, earlier ? earlier : node, 1);
        earlier = node;
    }
}

static void read_model(const char *format, GBytes *input)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *name = g_strconcat("a.", format, NULL);
    g_autoptr(StudioModel) model = studio_model_read(name, input, &error);
    g_assert_true(!model != !error);
    for (int i = 0; model && i < model->count * 3; i++) {
        const StudioModelVertex *corner = &model->triangles[i / 3].corners[i % 3];
        g_assert_true(isfinite(corner->position[0] + corner->normal[1] + corner->uv[0]));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    g_autoptr(GBytes) input = g_bytes_new(data, size);
    const char *reader = g_getenv("SCORIA_READER");
    if (g_str_equal(reader, "nodes"))
        read_nodes(input);
    else
        read_model(reader, input);
    return 0;
}
