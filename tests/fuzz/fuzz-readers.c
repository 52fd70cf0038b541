/* libFuzzer's way into each reader. SCORIA_READER names one. Whatever a reader accepts is also used
 * and written again, and what is written must be accepted in turn. */
#include "internal.h"

#include "base/zlib-private.h"
#include "image/png-chunks-private.h"

#include <glib/gstdio.h>

/* Larger scenes are the same to the readers, and only slow the search. */
enum {
    MOST_CELLS = 1 << 15
};

static char *scratch;

static char *write_scratch(const char *name, GBytes *contents)
{
    char *path = g_build_filename(scratch, name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    g_assert_true(g_file_set_contents_full(
        path, g_bytes_get_size(contents) ? g_bytes_get_data(contents, NULL) : "",
        (gssize)g_bytes_get_size(contents), G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    return path;
}

static void use_scene(StudioScene *scene, const StudioMaterial *material)
{
    if (studio_box_volume(scene->world->bounds) > MOST_CELLS)
        return;
    g_autoptr(StudioSimulation) simulation = studio_simulation_new();
    studio_simulation_run(simulation, scene, 2, NULL);
    static const char *const names[] = {"again.scene.json", "again.mts"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = g_build_filename(scratch, names[i], NULL);
        g_autoptr(GError) error = NULL;
        g_unlink(path);
        studio_scene_save(scene, material, path, &error);
        g_autoptr(StudioContents) again = error ? NULL : studio_contents_load(path, &error);
        g_assert_no_error(error);
        g_assert_cmpuint(studio_box_volume(again->scene->world->bounds), ==,
                         studio_box_volume(scene->world->bounds));
    }
}

/* A change to compressed cells only breaks their checksum. So an input may end in a mark and its
 * cells as digits, which are packed here: for a scene as base64 that closes the JSON. */
static GBytes *pack_cells(GBytes *input, bool for_json)
{
    static const char mark[] = "CELLS";
    gsize size;
    const char *data = g_bytes_get_data(input, &size);
    const char *found = size ? memmem(data, size, mark, strlen(mark)) : NULL;
    if (!found)
        return g_bytes_ref(input);
    const char *digits = found + strlen(mark);
    const size_t count = size - (size_t)(digits - data);
    uint8_t *cells = g_malloc(count + 1);
    for (size_t i = 0; i < count; i++)
        cells[i] = (uint8_t)(digits[i] - '0');
    g_autoptr(GBytes) packed = studio_zlib_compress_take(cells, count);
    const guchar *bytes = g_bytes_get_data(packed, &size);
    g_autofree char *encoded = g_base64_encode(bytes, size);
    GString *whole = g_string_new_len(data, found - data);
    if (for_json)
        g_string_append_printf(whole, "%s\"}", encoded);
    else
        g_string_append_len(whole, (const char *)bytes, (gssize)size);
    return g_string_free_to_bytes(whole);
}

static void read_schematic(GBytes *input)
{
    g_autoptr(GBytes) file = pack_cells(input, false);
    g_autoptr(GError) error = NULL;
    g_autoptr(StudioScene) scene = studio_schematic_decode(file, &error);
    g_assert_true(!scene != !error);
    if (scene)
        use_scene(scene, NULL);
}

static void read_scene(GBytes *input)
{
    g_autoptr(GBytes) file = pack_cells(input, true);
    g_autoptr(GError) error = NULL;
    g_autoptr(StudioContents) contents = studio_contents_decode("a.scene.json", file, &error);
    g_assert_true(!contents != !error);
    if (contents && contents->scene)
        use_scene(contents->scene, contents->material);
}

static void read_material(GBytes *input)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(StudioMaterial) material = studio_material_decode(input, &error);
    g_assert_true(!material != !error);
    if (!material)
        return;
    g_autoptr(GBytes) written = studio_material_encode(material);
    g_autoptr(StudioMaterial) again = studio_material_decode(written, &error);
    g_assert_no_error(error);
    g_autoptr(GBytes) rewritten = studio_material_encode(again);
    g_assert_true(g_bytes_equal(written, rewritten));
}

static void read_mcmeta(GBytes *input)
{
    static GBytes *png;
    if (!png) {
        g_autoptr(StudioImage) grid = studio_image_new_filled(8, 24, 0xff8000);
        png = studio_png_encode(grid);
    }
    g_autoptr(StudioArtwork) artwork = studio_artwork_decode("a.png", png, input, NULL);
    for (int seconds = -1; seconds < 3; seconds++)
        studio_image_unref(studio_artwork_picture(
            artwork, studio_artwork_moment(artwork, 3, seconds * 0.77), 3, 3));
}

static void open_pack(const char *path)
{
    g_autoptr(StudioSources) sources = studio_sources_new(path, NULL);
    g_autoptr(StudioLibrary) library = studio_library_open(sources, NULL);
    studio_library_read(library, studio_known_textures());
    g_assert_true(!library->pack != !library->problem);
    g_assert_true(
        g_utf8_validate(library->pack ? library->pack->title : library->problem, -1, NULL));
    for (guint i = 0; library->pack && i < library->pack->files->len; i++) {
        g_autofree char *fenced = g_strconcat("/", library->pack->files->pdata[i], "/", NULL);
        g_assert_null(strstr(fenced, "/../"));
    }
}

static void read_override(GBytes *input)
{
    g_autoptr(GBytes) nothing = g_bytes_new(NULL, 0);
    g_free(write_scratch("pack/mine.png", nothing));
    g_free(write_scratch("pack/texture_pack.conf", input));
    g_autofree char *path = write_scratch("pack/override.txt", input);
    g_autofree char *folder = g_path_get_dirname(path);
    open_pack(folder);

    g_autoptr(StudioSources) sources = studio_sources_new(folder, NULL);
    g_autoptr(StudioLibrary) library = studio_library_open(sources, NULL);
    studio_textures_override_node(
        &(StudioTextures){.library = library},
        studio_node_table_find(studio_node_table_builtin("minetest_game"), "default:lava_source"));
}

/* The input describes a pack that has one strip. */
static void read_description(GBytes *input, const char *strip, const char *file)
{
    g_autoptr(StudioImage) image = studio_image_new_filled(4, 12, 0xff8000);
    g_autoptr(GBytes) png = studio_png_encode(image);
    g_autofree char *folder = g_build_filename(scratch, "pack", NULL);
    g_free(write_scratch(strip, png));
    g_free(write_scratch(file, input));
    open_pack(folder);
}

static void read_overlays(GBytes *input)
{
    read_description(input, "pack/new/assets/minecraft/textures/block/lava_still.png",
                     "pack/pack.mcmeta");
}

static void read_flipbooks(GBytes *input)
{
    g_free(write_scratch("pack/manifest.json", input));
    read_description(input, "pack/textures/blocks/lava_still.png",
                     "pack/textures/flipbook_textures.json");
}

/* A PNG's checksums are mended, or next to no change would get past them. */
static void read_image(GBytes *input)
{
    g_autoptr(GBytes) file = studio_png_has_wrong_checksum(input) ? studio_png_mend_checksums(input)
                                                                  : g_bytes_ref(input);
    g_autoptr(GError) error = NULL;
    g_autofree StudioAnimation *animation = NULL;
    g_autoptr(StudioImage) strip = studio_image_decode_frames("a", file, &animation, &error);
    g_assert_true(!strip != !error);
    if (animation)
        g_assert_cmpint((gint64)animation->frame_height * animation->step_count, ==, strip->height);
}

static void read_listing(GBytes *input)
{
    g_autofree char *path = write_scratch("pack.zip", input);
    open_pack(path);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct {
        const char *name;
        void (*read)(GBytes *input);
    } readers[] = {
        {"schematic", read_schematic}, {"scene", read_scene},         {"material", read_material},
        {"mcmeta", read_mcmeta},       {"override", read_override},   {"listing", read_listing},
        {"overlays", read_overlays},   {"flipbooks", read_flipbooks}, {"image", read_image},
    };
    if (!scratch) {
        scratch = g_dir_make_tmp("scoria-fuzz-XXXXXX", NULL);
        g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    }
    g_autoptr(GBytes) input = g_bytes_new(data, size);
    for (size_t i = 0; i < G_N_ELEMENTS(readers); i++)
        if (g_strcmp0(readers[i].name, g_getenv("SCORIA_READER")) == 0)
            readers[i].read(input);
    return 0;
}
