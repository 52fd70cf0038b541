#include "light/lit-chunk.h"

enum {
    CHANNEL_BITS = 10,
    CHANNEL_MAX = (1 << CHANNEL_BITS) - 1,
};

/* How much of a corner's shading the game applies to direct light. */
static const float direct_occlusion = 0.36f;

typedef struct {
    StudioShot *shot;
    int light; /* Its index among the frame's lights. */
    vec3s color;
} Landed;

static void clear_landed(gpointer landed)
{
    studio_shot_free(((Landed *)landed)->shot);
}

static GArray *landed_array_new(void)
{
    GArray *landed = g_array_new(FALSE, FALSE, sizeof(Landed));
    g_array_set_clear_func(landed, clear_landed);
    return landed;
}

StudioLitChunk *studio_lit_chunk_new(const StudioScene *scene, const StudioOccluders *occluders,
                                     StudioBox box, bool lava_material)
{
    StudioLitChunk *chunk = g_new0(StudioLitChunk, 1);
    chunk->box = box;
    chunk->mesh = studio_chunk_mesh_new(scene, box, lava_material);
    chunk->face_base = studio_base_light_new(occluders, box, chunk->mesh->faces);
    chunk->lava_base = studio_base_light_new(occluders, box, chunk->mesh->lava_faces);
    chunk->landed = landed_array_new();
    return chunk;
}

void studio_lit_chunk_free(StudioLitChunk *chunk)
{
    studio_chunk_mesh_free(chunk->mesh);
    g_free(chunk->lattice);
    g_free(chunk->face_base);
    g_free(chunk->lava_base);
    g_array_unref(chunk->landed);
    g_free(chunk);
}

/* Takes the earlier shot from the same source out of the chunk, if there is one. */
static Landed take_landed(StudioLitChunk *chunk, const StudioSource *source)
{
    for (guint i = 0; i < chunk->landed->len; i++) {
        Landed *old = &g_array_index(chunk->landed, Landed, i);
        if (old->shot && studio_source_equal(&old->shot->source, source))
            return (Landed){g_steal_pointer(&old->shot), old->light, old->color};
    }
    return (Landed){.light = -1};
}

StudioChunkChanges studio_lit_chunk_update(StudioLitChunk *chunk, const StudioScene *scene,
                                           const StudioOccluders *occluders,
                                           const StudioLighting *lighting, StudioLavaDetail detail)
{
    StudioChunkChanges changes = {0};
    if (!chunk->lattice || (chunk->lattice->detail != detail && chunk->lattice->patch_count > 0)) {
        g_free(chunk->lattice);
        chunk->lattice = studio_lava_lattice_new(scene, chunk->mesh->lava_faces, detail);
        g_array_set_size(chunk->landed, 0);
        changes.lattice = true;
    }

    GArray *landed = landed_array_new();
    for (int i = 0; i < lighting->count; i++) {
        const StudioLight *light = &lighting->lights[i];
        if (studio_distance_to_box(light->source.position, studio_box_low(chunk->box),
                                   studio_box_high(chunk->box)) >= light->source.range)
            continue;
        Landed each = take_landed(chunk, &light->source);
        if (!each.shot) {
            each.shot = studio_shoot(&light->source, occluders, chunk->mesh, chunk->lattice);
            changes.shots++;
        }
        changes.lava_light |= each.light != i;
        changes.lightmap |= each.shot->faces->len > 0 && !glms_vec3_eqv(each.color, light->color);
        each.light = i;
        each.color = light->color;
        g_array_append_val(landed, each);
    }

    const bool new_set = changes.lattice || changes.shots > 0 || landed->len != chunk->landed->len;
    changes.lava_light |= new_set;
    changes.lightmap |= new_set || !glms_vec3_eqv(chunk->ambient, lighting->ambient) ||
                        chunk->occlusion != lighting->occlusion;
    g_array_unref(chunk->landed);
    chunk->landed = landed;
    chunk->ambient = lighting->ambient;
    chunk->occlusion = lighting->occlusion;
    return changes;
}

int studio_lightmap_height(guint face_count)
{
    return studio_lightmap_tile_origin(MAX(face_count, 1) - 1).y + STUDIO_TILE_SIDE;
}

ivec3s studio_lightmap_tile_origin(guint face)
{
    return studio_pos((int)(face % STUDIO_LIGHTMAP_TILES_ACROSS) * STUDIO_TILE_SIDE,
                      (int)(face / STUDIO_LIGHTMAP_TILES_ACROSS) * STUDIO_TILE_SIDE, 0);
}

typedef struct {
    StudioTile channels[3];
} ColorTile;

static void add_tile(ColorTile *restrict sum, const StudioTile *restrict tile, vec3s color)
{
    for (int i = 0; i < STUDIO_TILE_PADDED; i++)
        for (int channel = 0; channel < 3; channel++)
            sum->channels[channel].samples[i] += tile->samples[i] * color.raw[channel];
}

static void add_base(ColorTile *restrict sum, const StudioBaseLight *base, vec3s ambient,
                     bool occlusion)
{
    const StudioBaseLight corners = *base;
    const float depth = occlusion ? 1 : 0;
    for (int i = 0; i < STUDIO_TILE_PADDED; i++) {
        const float right = studio_tile_right(i);
        const float up = studio_tile_up(i);
        const float shade = depth * (1 - studio_corners_blend(corners.exposure, right, up));
        const float level = studio_corners_blend(corners.level, right, up) * (1 - shade);
        for (int channel = 0; channel < 3; channel++) {
            float *light = &sum->channels[channel].samples[i];
            *light = *light * (1 - direct_occlusion * shade) + ambient.raw[channel] * level;
        }
    }
}

static void store_tile(const ColorTile *sum, guint face, uint32_t *lightmap)
{
    uint32_t words[STUDIO_TILE_PADDED] = {0};
    for (int channel = 0; channel < 3; channel++) {
        for (int i = 0; i < STUDIO_TILE_PADDED; i++) {
            const float root =
                sqrtf(sqrtf(sum->channels[channel].samples[i] / STUDIO_LIGHTMAP_MAX));
            const float code = MIN(root, 1) * CHANNEL_MAX + 0.5f;
            words[i] |= (uint32_t)((int32_t)code << (channel * CHANNEL_BITS));
        }
    }
    const ivec3s origin = studio_lightmap_tile_origin(face);
    for (size_t row = 0; row < STUDIO_TILE_SIDE; row++)
        memcpy(&lightmap[((size_t)origin.y + row) * STUDIO_LIGHTMAP_WIDTH + (size_t)origin.x],
               &words[row * STUDIO_TILE_SIDE], STUDIO_TILE_SIDE * sizeof *words);
}

void studio_lit_chunk_resolve_lightmap(const StudioLitChunk *chunk, uint32_t *words)
{
    guint next_hit[STUDIO_MAX_LIGHTS] = {0};
    for (guint face = 0; face < chunk->mesh->faces->len; face++) {
        ColorTile sum = {0};
        for (guint i = 0; i < chunk->landed->len; i++) {
            const Landed *landed = &g_array_index(chunk->landed, Landed, i);
            const GArray *hits = landed->shot->faces;
            if (next_hit[i] < hits->len &&
                g_array_index(hits, StudioFaceHit, next_hit[i]).face == face)
                add_tile(&sum, &g_array_index(hits, StudioFaceHit, next_hit[i]++).tile,
                         landed->color);
        }
        add_base(&sum, &chunk->face_base[face], chunk->ambient, chunk->occlusion);
        store_tile(&sum, face, words);
    }
}

void studio_lit_chunk_resolve_lava(const StudioLitChunk *chunk, StudioLavaLight *lights)
{
    const StudioLavaLattice *lattice = chunk->lattice;
    const float step = 1 / (float)(lattice->side - 1);
    StudioLavaLight *next = lights;
    for (size_t patch = 0; patch < lattice->patch_count; patch++)
        for (int row = 0; row < lattice->side; row++)
            for (int column = 0; column < lattice->side; column++)
                *next++ = (StudioLavaLight){
                    .base_level = studio_corners_blend(chunk->lava_base[patch].level,
                                                       (float)column * step, (float)row * step)};

    const size_t patch_size = studio_lava_lattice_patch_size(lattice);
    for (guint i = 0; i < chunk->landed->len; i++) {
        const Landed *landed = &g_array_index(chunk->landed, Landed, i);
        for (guint j = 0; j < landed->shot->patches->len; j++) {
            const StudioPatchHit *hit = &g_array_index(landed->shot->patches, StudioPatchHit, j);
            StudioLavaLight *patch = &lights[hit->patch * patch_size];
            for (size_t vertex = 0; vertex < patch_size; vertex++)
                patch[vertex].sees[landed->light / 32] |= (uint32_t)hit->sees[vertex]
                                                          << (landed->light % 32);
        }
    }
}
