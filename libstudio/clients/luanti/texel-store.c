#include "clients/luanti/texel-store.h"

#include "render/block-look.h"
#include "render/gl-objects.h"

enum {
    MOST_TEXELS = 8192 * 8192,
    LEAST_SPARE = 256 * 256,
};

typedef struct {
    StudioTextureContent content; /* First, as it is also the key. It holds its artwork. */
    StudioStoredTile place;
} Entry;

static guint hash_content(gconstpointer content)
{
    return g_direct_hash(((const StudioTextureContent *)content)->artwork);
}

static gboolean shows_the_same(gconstpointer first, gconstpointer second)
{
    const StudioTextureContent *a = first;
    const StudioTextureContent *b = second;
    return a->artwork == b->artwork && a->tints_grey == b->tints_grey &&
           ((a->artwork && !a->tints_grey) || memcmp(&a->color, &b->color, sizeof a->color) == 0);
}

static void free_entry(gpointer entry)
{
    studio_artwork_unref(((Entry *)entry)->content.artwork);
    g_free(entry);
}

static int count_frames(const StudioTextureContent *content)
{
    return content->artwork ? content->artwork->frame_count : 1;
}

/* Of those that `held`, which may be NULL, lacks; each is counted once. */
static size_t count_texels(const GArray *contents, size_t most_each, GHashTable *held)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(hash_content, shows_the_same);
    size_t texels = 0;
    for (guint i = 0; i < contents->len; i++) {
        StudioTextureContent *content = &g_array_index(contents, StudioTextureContent, i);
        const size_t area = content->artwork ? studio_image_area(content->artwork->first_frame) : 1;
        if (!(held && g_hash_table_contains(held, content)) && g_hash_table_add(seen, content))
            texels += MIN(area, most_each) * (size_t)count_frames(content);
    }
    return texels;
}

static size_t largest_capacity(void)
{
    GLint most = 0;
    glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &most);
    return (size_t)MIN(most, MOST_TEXELS);
}

StudioTexelPlan studio_texel_plan(const GArray *contents, size_t most_texels)
{
    const size_t room = largest_capacity();
    size_t texels = count_texels(contents, most_texels, NULL);
    while (texels > room && most_texels > 1) {
        most_texels = MAX(most_texels / 4, 1);
        texels = count_texels(contents, most_texels, NULL);
    }
    return (StudioTexelPlan){.contents = contents, .most_texels = most_texels, .texels = texels};
}

/* There is room to spare for tiles that come into view. */
static size_t capacity_for(const StudioTexelPlan *plan)
{
    return MAX(MIN(2 * plan->texels + LEAST_SPARE, largest_capacity()), plan->texels);
}

size_t studio_texel_plan_bytes(const StudioTexelPlan *plan)
{
    return 2 * capacity_for(plan) * sizeof(StudioPixel);
}

static void start_afresh(StudioTexelStore *store, const StudioTexelPlan *plan)
{
    studio_texel_store_clear(store);
    store->capacity = capacity_for(plan);
    store->most_texels = plan->most_texels;
    store->tiles = g_hash_table_new_full(hash_content, shows_the_same, free_entry, NULL);
    studio_buffer_upload(&store->buffer, NULL, store->capacity * sizeof(StudioPixel));
    glCreateTextures(GL_TEXTURE_BUFFER, 1, &store->texture);
    glTextureBuffer(store->texture, GL_RGBA8, store->buffer);
}

static void add_tile(StudioTexelStore *store, StudioTextureContent content)
{
    Entry *entry = g_new(Entry, 1);
    *entry = (Entry){.content = content, .place.first = (guint)store->used};
    studio_artwork_ref(content.artwork);
    g_hash_table_add(store->tiles, entry);
    content.most_texels = store->most_texels;
    for (content.frame = 0; content.frame < count_frames(&content); content.frame++) {
        g_autoptr(StudioImage) image = studio_texture_content_draw(&content);
        const size_t area = studio_image_area(image);
        glNamedBufferSubData(store->buffer, (GLintptr)(store->used * sizeof(StudioPixel)),
                             (GLsizeiptr)(area * sizeof(StudioPixel)), image->pixels);
        store->used += area;
        entry->place.width = image->width;
        entry->place.height = image->height;
    }
}

void studio_texel_store_follow(StudioTexelStore *store, const StudioTexelPlan *plan)
{
    const size_t missing = count_texels(plan->contents, plan->most_texels, store->tiles);
    if (store->most_texels != plan->most_texels || store->used + missing > store->capacity ||
        store->capacity * sizeof(StudioPixel) > studio_texel_plan_bytes(plan))
        start_afresh(store, plan);
    for (guint i = 0; i < plan->contents->len; i++) {
        const StudioTextureContent *content =
            &g_array_index(plan->contents, StudioTextureContent, i);
        if (!g_hash_table_contains(store->tiles, content))
            add_tile(store, *content);
    }
}

StudioStoredTile studio_texel_store_find(const StudioTexelStore *store,
                                         const StudioTextureContent *content)
{
    return ((const Entry *)g_hash_table_lookup(store->tiles, content))->place;
}

void studio_texel_store_clear(StudioTexelStore *store)
{
    studio_texture_clear(&store->texture);
    glDeleteBuffers(1, &store->buffer);
    g_clear_pointer(&store->tiles, g_hash_table_unref);
    *store = (StudioTexelStore){0};
}
