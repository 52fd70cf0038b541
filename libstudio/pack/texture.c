#include "pack/texture.h"

#include "base/error.h"
#include "base/file.h"
#include "base/parallel.h"
#include "config.h"
#include "image/image-file.h"
#include "pack/pack-image.h"

#include <glib/gi18n-lib.h>

/* A texture's files on their way to being artwork. */
typedef struct {
    StudioTexture *texture;
    const StudioTexture *earlier;
    const StudioPack *pack;    /* The one that holds the file, or NULL. */
    char *name, *sidecar_name; /* On disk, or in the pack's tree. The second may be NULL. */
    GBytes *file, *sidecar;
    GError *error;
} Reading;

typedef struct {
    const StudioTextureReader *reader;
    Reading *readings;
    size_t count;
    const StudioPack *source; /* The one whose files are coming in. */
} Batch;

void studio_texture_free(StudioTexture *texture)
{
    g_free(texture->path);
    studio_artwork_unref(texture->artwork);
    studio_artwork_unref(texture->first);
    g_free(texture->problem);
    g_free(texture->note);
    g_bytes_unref(texture->file);
    g_bytes_unref(texture->sidecar);
    g_free(texture);
}

static void read_lone_files(Reading *reading, StudioWatch *watch)
{
    reading->name = g_strdup(reading->texture->path);
    reading->sidecar_name = g_strconcat(reading->name, STUDIO_SIDECAR_SUFFIX, NULL);
    studio_watch_add(watch, reading->name);
    studio_watch_add(watch, reading->sidecar_name);
    reading->file = studio_file_read_unnamed(reading->name, &reading->error);
    reading->sidecar = studio_file_read_unnamed(reading->sidecar_name, NULL);
}

static void want_pack_files(Reading *reading, const StudioPack *pack, GHashTable *wanted)
{
    const char *path = reading->texture->path;
    const char *sidecar = studio_pack_find_sidecar(pack, path);
    GBytes *flipbook = studio_pack_get_flipbook(pack, path);
    reading->pack = pack;
    reading->name = g_strconcat(pack->root, path, NULL);
    reading->sidecar_name = sidecar ? g_strconcat(pack->root, sidecar, NULL) : NULL;
    reading->sidecar = flipbook ? g_bytes_ref(flipbook) : NULL;
    g_hash_table_add(wanted, reading->name);
    if (sidecar)
        g_hash_table_add(wanted, reading->sidecar_name);
}

static bool take_file(const char *file, GBytes *contents, const GError *problem, gpointer data)
{
    const Batch *batch = data;
    for (Reading *reading = batch->readings; reading < batch->readings + batch->count; reading++) {
        if (reading->pack != batch->source)
            continue;
        if (g_str_equal(file, reading->name) && problem)
            reading->error = g_error_copy(problem);
        else if (g_str_equal(file, reading->name))
            reading->file = g_bytes_ref(contents);
        else if (g_strcmp0(file, reading->sidecar_name) == 0 && contents)
            reading->sidecar = g_bytes_ref(contents);
    }
    return true;
}

static const StudioPack *layer_of(const StudioTextureReader *reader, const StudioTexture *texture)
{
    if (texture->in_game)
        return reader->game;
    return texture->in_pack ? reader->pack : NULL;
}

static void read_layer(Batch *batch, const StudioPack *layer)
{
    g_autoptr(GHashTable) wanted = g_hash_table_new(g_str_hash, g_str_equal);
    for (Reading *reading = batch->readings; reading < batch->readings + batch->count; reading++)
        if (layer_of(batch->reader, reading->texture) == layer)
            want_pack_files(reading, layer, wanted);
    batch->source = layer;
    studio_tree_read(layer->tree, wanted, batch->reader->watch, take_file, batch);
}

static void read_files(Batch *batch)
{
    const StudioTextureReader *reader = batch->reader;
    for (Reading *reading = batch->readings; reading < batch->readings + batch->count; reading++)
        if (!reading->texture->in_pack && !reading->texture->in_game)
            read_lone_files(reading, reader->watch);
    if (reader->pack)
        read_layer(batch, reader->pack);
    if (reader->game)
        read_layer(batch, reader->game);
}

static bool same_bytes(GBytes *a, GBytes *b)
{
    return a == b || (a && b && g_bytes_equal(a, b));
}

/* Goes by the files' headers, so that the images decoded side by side cannot overrun it together.
 * An image that is too large alone is left for its decoder to refuse. */
static void keep_to_budget(const Batch *batch)
{
    const uint64_t most = (uint64_t)STUDIO_LIBRARY_MAX_MEGAPIXELS << 20;
    for (Reading *reading = batch->readings; reading < batch->readings + batch->count; reading++) {
        const uint64_t pixels =
            reading->file ? studio_image_measure(reading->name, reading->file) : 0;
        if (pixels > (uint64_t)STUDIO_IMAGE_MAX_MEGAPIXELS << 20)
            continue;
        if (atomic_fetch_add(batch->reader->pixels, pixels) + pixels <= most)
            continue;
        *batch->reader->pixels -= pixels;
        if (!reading->error)
            studio_error_set(
                &reading->error, STUDIO_ERROR_TOO_LARGE,
                _("With this image, those in use would be past the limit of %d megapixels"),
                STUDIO_LIBRARY_MAX_MEGAPIXELS);
    }
}

static void decode(size_t index, void *data)
{
    const Batch *batch = data;
    Reading *reading = &batch->readings[index];
    StudioTexture *texture = reading->texture;
    const StudioTexture *earlier = reading->earlier;
    const bool unchanged = earlier && earlier->artwork &&
                           same_bytes(earlier->file, reading->file) &&
                           same_bytes(earlier->sidecar, reading->sidecar);
    if (reading->file && !unchanged && !reading->error)
        texture->artwork = studio_pack_decode(reading->pack, texture->path, reading->file,
                                              reading->sidecar, &reading->error);
    else if (!reading->file && !reading->error)
        g_set_error_literal(&reading->error, G_FILE_ERROR, G_FILE_ERROR_NOENT,
                            _("The pack has no such file now"));

    if (texture->artwork) {
        texture->file = g_steal_pointer(&reading->file);
        texture->sidecar = g_steal_pointer(&reading->sidecar);
    } else if (earlier && earlier->artwork) {
        texture->artwork = studio_artwork_ref(earlier->artwork);
        texture->file = g_bytes_ref(earlier->file);
        texture->sidecar = earlier->sidecar ? g_bytes_ref(earlier->sidecar) : NULL;
    }
    texture->first =
        studio_artwork_ref(earlier && earlier->first ? earlier->first : texture->artwork);
    if (texture->artwork)
        texture->note = studio_pack_note_on_image(reading->pack, texture->path, texture->file,
                                                  texture->artwork, &texture->note_is_fault);
    if (reading->error) {
        studio_file_blame(texture->path, &reading->error);
        texture->problem = g_strdup(reading->error->message);
    }
}

static void clear_reading(Reading *reading)
{
    g_free(reading->name);
    g_free(reading->sidecar_name);
    g_bytes_unref(reading->file);
    g_bytes_unref(reading->sidecar);
    g_clear_error(&reading->error);
}

void studio_texture_read_all(const StudioTextureReader *reader,
                             const StudioTextureRequest *requests, size_t count)
{
    Batch batch = {.reader = reader, .readings = g_new0(Reading, count)};
    for (size_t i = 0; i < count; i++)
        if (requests[i].texture->path)
            batch.readings[batch.count++] =
                (Reading){.texture = requests[i].texture, .earlier = requests[i].earlier};
    read_files(&batch);
    keep_to_budget(&batch);
    studio_parallel_for(batch.count, 0, decode, &batch, NULL, NULL);
    for (size_t i = 0; i < batch.count; i++)
        clear_reading(&batch.readings[i]);
    g_free(batch.readings);
}
