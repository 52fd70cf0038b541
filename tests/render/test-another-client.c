/* The renderer serves a client that is nothing like Goanna: one with no materials, lamps or
 * targets. This program's own list of clients takes the place of the library's. */
#include "clients/goanna/goanna.h"
#include "render/budget.h"
#include "render/client-drawing.h"
#include "support/support.h"

static void clear_state(void *state G_GNUC_UNUSED)
{
}

static void follow(void *state G_GNUC_UNUSED, const StudioChunkCache *cache G_GNUC_UNUSED,
                   StudioRedo redo G_GNUC_UNUSED, const GArray *boxes G_GNUC_UNUSED)
{
}

static bool light(void *state G_GNUC_UNUSED, const StudioChunkCache *cache G_GNUC_UNUSED,
                  const StudioPass *pass G_GNUC_UNUSED, StudioBudget *budget, GError **error)
{
    return studio_budget_check(budget, error);
}

/* Its part of a chunk says whether the last update meshed it. */
static void *new_chunk(StudioCachedChunk *chunk G_GNUC_UNUSED)
{
    return g_new0(bool, 1);
}

static StudioChunkBytes measure_chunk(const StudioCachedChunk *chunk,
                                      const StudioFrame *frame G_GNUC_UNUSED)
{
    return (StudioChunkBytes){.faces = studio_meshed_chunk_next(&chunk->geometry)->faces->len *
                                       sizeof(StudioFace)};
}

static void update_chunk(const void *state G_GNUC_UNUSED, const StudioScene *scene,
                         const StudioFrame *frame G_GNUC_UNUSED, StudioCachedChunk *chunk)
{
    bool *meshed = chunk->client_part;
    *meshed = studio_meshed_chunk_is_stale(&chunk->geometry);
    if (*meshed) {
        G_GNUC_UNUSED g_autoptr(StudioChunkMesh) old =
            studio_meshed_chunk_renew(&chunk->geometry, scene);
    }
}

static void upload_chunk(StudioCachedChunk *chunk, StudioRendererWork *work)
{
    work->meshes += *(const bool *)chunk->client_part;
}

/* The picture's red is the number of ordinary faces in view. */
static void draw(void *state G_GNUC_UNUSED, const StudioPass *pass,
                 StudioBlockTextures *textures G_GNUC_UNUSED, GLuint framebuffer)
{
    guint faces = 0;
    for (guint i = 0; i < pass->chunks->len; i++)
        faces += ((const StudioCachedChunk *)pass->chunks->pdata[i])->geometry.mesh->faces->len;
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glClearBufferfv(GL_COLOR, 0, (const float[]){(float)faces / UINT8_MAX, 0, 0, 1});
}

const StudioClient *const *studio_clients(void)
{
    static const StudioClientDrawing drawing = {
        .clear_state = clear_state,
        .follow = follow,
        .light = light,
        .new_chunk = new_chunk,
        .free_chunk = g_free,
        .measure_chunk = measure_chunk,
        .update_chunk = update_chunk,
        .upload_chunk = upload_chunk,
        .draw = draw,
    };
    static StudioClient counter;
    static const StudioClient *const clients[] = {&counter, NULL};
    if (!counter.drawing) {
        counter = studio_goanna;
        counter.drawing = &drawing;
    }
    return clients;
}

static int count_faces(const StudioFrame *frame)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(StudioImage) picture = studio_renderer_capture(support_renderer(), frame, &error);
    g_assert_no_error(error);
    return studio_image_get(picture, 0, 0).r;
}

static guint64 count_meshes(void)
{
    return studio_renderer_get_work(support_renderer()).meshes;
}

static void test_it_gets_plain_faces_and_only_what_changed_is_meshed(void)
{
    g_autoptr(StudioScene) scene = support_scene(POS(0, 0, 0), POS(47, 7, 7));
    studio_fixture_fill(scene, "stone", POS(4, 2, 2), POS(4, 2, 2));
    studio_fixture_fill(scene, "lava", POS(40, 2, 2), POS(40, 2, 2));
    g_autoptr(StudioMaterial) material = studio_material_new();
    const StudioFrame frame = {
        .scene = scene,
        .material = material,
        .camera = {.eye = {{24, 20, 80}}, .target = {{24, 2, 2}}, .fov = 60},
        .width = 8,
        .height = 8,
    };
    g_assert_cmpint(count_faces(&frame), ==, 2L * STUDIO_SIDE_COUNT);
    g_assert_null(studio_renderer_get_lamps(support_renderer(), true));

    const guint64 meshes = count_meshes();
    count_faces(&frame);
    g_assert_cmpuint(count_meshes(), ==, meshes);

    studio_fixture_fill(scene, "stone", POS(7, 2, 2), POS(7, 2, 2));
    g_assert_cmpint(count_faces(&frame), ==, 3L * STUDIO_SIDE_COUNT);
    g_assert_cmpuint(count_meshes(), ==, meshes + 1);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(it_gets_plain_faces_and_only_what_changed_is_meshed);
    return g_test_run();
}
