#include "render/budget.h"

#include "base/error.h"
#include "clients/goanna/lamp-pool.h"
#include "config.h"
#include "materials/lava/settings.h"
#include "materials/nether/settings.h"
#include "render/lava-quads-private.h"

#include <glib/gi18n-lib.h>

enum {
    MEGABYTE = 1000 * 1000,

    LARGEST_TEXTURE = 4096 * 4096,
    ALWAYS_WHOLE = 512 * 512, /* However many such textures there are. */
    ALL_TEXELS = 8192 * 8192,
    MOST_TEXTURES = 2 * (STUDIO_MAX_BLOCK_ID + 1),

    TEXEL_BYTES = 11,      /* Four channels of 16 bits, and the mip chain. */
    SAMPLE_BYTES = 12,     /* Half-float colour, and depth. */
    REFRACTION_BYTES = 8,  /* The copy of a sample that a Nether sheet bends. */
    PIXEL_BYTES = 13,      /* The finished picture, two copies as it is read back, and glow. */
    FACE_SPARE_BYTES = 160 /* Room in growing arrays, and a clear face's turn in the blend pass. */
};

/* The artwork of each texture that a frame may make. One artwork can be in several. */
typedef struct {
    const StudioArtwork *artworks[MOST_TEXTURES];
    int count;
} Textures;

static void add_texture(Textures *textures, const StudioArtwork *artwork)
{
    if (artwork)
        textures->artworks[textures->count++] = artwork;
}

static void list_textures(const StudioFrame *frame, Textures *textures)
{
    textures->count = 0;
    add_texture(textures, studio_material_get_drawn(frame->material, &studio_lava_role));
    add_texture(textures, studio_material_get_artwork(frame->material, &studio_lava_mask_role));
    for (int id = 1; id <= STUDIO_MAX_BLOCK_ID; id++) {
        const StudioBlock *block = &frame->scene->palette.blocks[id];
        if (!block->name ||
            (studio_block_is_lava(block) && studio_material_makes_lava(frame->material)))
            continue;
        add_texture(textures, studio_block_artwork(block, frame->material));
        if (block->shape == STUDIO_SHAPE_END_SHEET) /* Its underside has its own. */
            add_texture(textures, studio_block_artwork(block, frame->material));
    }
}

static size_t count_texels(const Textures *textures, size_t most_each)
{
    size_t texels = 0;
    for (int i = 0; i < textures->count; i++)
        texels += MIN(studio_image_area(textures->artworks[i]->first_frame), most_each);
    return texels;
}

size_t studio_budget_most_texels(const StudioFrame *frame)
{
    Textures textures;
    list_textures(frame, &textures);
    size_t most = LARGEST_TEXTURE;
    while (most > ALWAYS_WHOLE && count_texels(&textures, most) > ALL_TEXELS)
        most /= 4;
    return most;
}

static size_t size_of_images(const Textures *textures)
{
    size_t pixels = 0;
    for (int i = 0; i < textures->count; i++) {
        int first = 0;
        while (textures->artworks[first] != textures->artworks[i])
            first++;
        pixels += first == i ? studio_image_area(textures->artworks[i]->strip) : 0;
    }
    return pixels * sizeof(StudioPixel);
}

static size_t size_of_targets(const StudioFrame *frame)
{
    const size_t side = (size_t)studio_frame_samples(frame);
    const size_t sample =
        SAMPLE_BYTES + (studio_scene_shows(frame->scene, studio_role_kind(&studio_nether_role))
                            ? REFRACTION_BYTES
                            : 0);
    return (size_t)frame->width * (size_t)frame->height * (side * side * sample + PIXEL_BYTES);
}

static size_t size_of_cells(const StudioWorld *world)
{
    size_t size = 0;
    for (size_t i = 0; i < world->chunk_count; i++)
        size += studio_world_chunk_box(world, i, &(StudioBox){0}) ? sizeof(StudioChunk) : 0;
    return size;
}

StudioBudget studio_budget_begin(const StudioPass *pass)
{
    const StudioFrame *frame = pass->frame;
    const size_t whole = (size_t)STUDIO_FRAME_MAX_MEGABYTES * MEGABYTE;
    const size_t panes = (size_t)MAX(frame->panes, 1);
    Textures textures;
    list_textures(frame, &textures);
    /* The images are in memory already, so alone they are no reason to refuse a picture. */
    const size_t images = MIN(size_of_images(&textures), whole / 4 * 3) / panes;
    return (StudioBudget){
        whole / panes,
        {
            [STUDIO_COST_PIXELS] = size_of_targets(frame),
            [STUDIO_COST_ARTWORK] =
                images + count_texels(&textures, pass->most_texels) * TEXEL_BYTES,
            [STUDIO_COST_FACES] = size_of_cells(frame->scene->world),
        },
    };
}

/* The lightmap is kept twice, in whole rows of tiles. */
static size_t size_of_faces(const StudioGlChunk *chunk)
{
    const size_t count = studio_lit_chunk_next_mesh(chunk->lit)->faces->len;
    const size_t rows = (count + STUDIO_LIGHTMAP_TILES_ACROSS - 1) / STUDIO_LIGHTMAP_TILES_ACROSS;
    return count * (sizeof(StudioFace) + sizeof(StudioBaseLight) +
                    STUDIO_CORNER_COUNT * sizeof(StudioBlockVertex) + FACE_SPARE_BYTES) +
           2 * rows * STUDIO_TILE_SIDE * STUDIO_LIGHTMAP_WIDTH * sizeof(uint32_t);
}

/* Every face has a lattice, and a quad in the buffers. A near lattice is in the buffers too. */
static size_t size_of_lava(const StudioGlChunk *chunk, const StudioFrame *frame)
{
    const size_t buffered = sizeof(StudioLavaVertex) + sizeof(StudioLavaLight);
    const size_t near_side = STUDIO_LAVA_SEGMENTS + 1;
    const size_t lattice = studio_gl_chunk_detail(chunk, frame) == STUDIO_LAVA_FAR
                               ? STUDIO_QUAD_VERTICES * sizeof(StudioLavaVertex)
                               : near_side * near_side * (sizeof(StudioLavaVertex) + buffered);
    return studio_lit_chunk_next_mesh(chunk->lit)->lava_faces->len *
           (sizeof(StudioFace) + sizeof(StudioBaseLight) + FACE_SPARE_BYTES + lattice +
            STUDIO_QUAD_VERTICES * buffered);
}

size_t studio_budget_mesh_size(const StudioGlChunk *chunk, const StudioFrame *frame)
{
    return size_of_faces(chunk) + size_of_lava(chunk, frame);
}

void studio_budget_add_mesh(StudioBudget *budget, const StudioGlChunk *chunk,
                            const StudioFrame *frame)
{
    budget->bytes[STUDIO_COST_FACES] += size_of_faces(chunk);
    budget->bytes[STUDIO_COST_LAVA] += size_of_lava(chunk, frame);
}

/* They are kept before and after the spacing rule, and ranked in each frame. */
void studio_budget_add_lamps(StudioBudget *budget, size_t candidates)
{
    budget->bytes[STUDIO_COST_LIGHT] += 3 * candidates * sizeof(StudioLamp);
}

static size_t spent(const StudioBudget *budget)
{
    size_t total = 0;
    for (StudioCost cost = 0; cost < STUDIO_COST_COUNT; cost++)
        total += budget->bytes[cost];
    return total;
}

size_t studio_budget_room(const StudioBudget *budget)
{
    return budget->allowed - MIN(spent(budget), budget->allowed);
}

bool studio_budget_check(const StudioBudget *budget, GError **error)
{
    static const char *const causes[STUDIO_COST_COUNT] = {
        [STUDIO_COST_PIXELS] =
            N_("The picture has too many pixels. Make it smaller, or do not supersample."),
        [STUDIO_COST_ARTWORK] = N_("The textures are too large for this scene. Use smaller ones."),
        [STUDIO_COST_FACES] = N_(
            "Too many faces of blocks are in view. Look at less of the scene, or cut some away."),
        [STUDIO_COST_LAVA] =
            N_("Too many faces of lava are in view. Look at less of the scene, or cut some away."),
        [STUDIO_COST_LIGHT] = N_("Too many lamps shine on too many faces. Lower lamps.budget."),
    };
    if (spent(budget) <= budget->allowed)
        return true;
    StudioCost largest = 0;
    for (StudioCost cost = 0; cost < STUDIO_COST_COUNT; cost++)
        largest = budget->bytes[cost] > budget->bytes[largest] ? cost : largest;
    /* Translators: %s is two sentences, which give the cause and a remedy. */
    return studio_fail(error, STUDIO_ERROR_TOO_LARGE,
                       _("Drawing would take more than %d MB of memory. %s"),
                       STUDIO_FRAME_MAX_MEGABYTES, _(causes[largest]));
}
