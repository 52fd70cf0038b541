#include "light/lightmap.h"

enum {
    CHANNEL_BITS = 10,
    CHANNEL_MAX = (1 << CHANNEL_BITS) - 1,
};

/* How much of a corner's shading Goanna applies to direct light. */
static const float direct_occlusion = 0.36f;

ivec3s studio_lightmap_tile_origin(guint face)
{
    return studio_pos((int)(face % STUDIO_LIGHTMAP_TILES_ACROSS) * STUDIO_TILE_SIDE,
                      (int)(face / STUDIO_LIGHTMAP_TILES_ACROSS) * STUDIO_TILE_SIDE, 0);
}

StudioLightmap *studio_lightmap_new(const StudioOccluders *occluders, StudioBox chunk,
                                    const GArray *faces)
{
    StudioLightmap *lightmap = g_new0(StudioLightmap, 1);
    lightmap->face_count = faces->len;
    lightmap->height =
        faces->len ? studio_lightmap_tile_origin(faces->len - 1).y + STUDIO_TILE_SIDE : 0;
    lightmap->words = g_new0(uint32_t, (size_t)lightmap->height * STUDIO_LIGHTMAP_WIDTH);
    lightmap->base = studio_base_light_new(occluders, chunk, faces);
    lightmap->stale = g_new(bool, faces->len);
    for (guint i = 0; i < faces->len; i++)
        lightmap->stale[i] = true;
    lightmap->any_stale = true;
    return lightmap;
}

void studio_lightmap_free(StudioLightmap *lightmap)
{
    g_free(lightmap->words);
    g_free(lightmap->base);
    g_free(lightmap->stale);
    g_free(lightmap);
}

void studio_lightmap_rebase(StudioLightmap *lightmap, const StudioOccluders *occluders,
                            StudioBox chunk, const GArray *faces)
{
    g_autofree StudioBaseLight *old = lightmap->base;
    lightmap->base = studio_base_light_new(occluders, chunk, faces);
    for (guint i = 0; i < faces->len; i++) {
        for (StudioCorner corner = 0; corner < STUDIO_CORNER_COUNT; corner++)
            lightmap->stale[i] |= old[i].level[corner] != lightmap->base[i].level[corner] ||
                                  old[i].exposure[corner] != lightmap->base[i].exposure[corner];
        lightmap->any_stale |= lightmap->stale[i];
    }
}

void studio_lightmap_touch(StudioLightmap *lightmap, const StudioShot *shot)
{
    for (guint i = 0; i < shot->faces->len; i++) {
        lightmap->stale[g_array_index(shot->faces, StudioFaceHit, i).face] = true;
        lightmap->any_stale = true;
    }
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

/* `next_hit` follows each shot's ascending list of faces. */
static void add_shots(ColorTile *sum, const GArray *landed, guint face, guint *next_hit)
{
    for (guint i = 0; i < landed->len; i++) {
        const StudioLanded *each = &g_array_index(landed, StudioLanded, i);
        const GArray *hits = each->shot->faces;
        for (; next_hit[i] < hits->len; next_hit[i]++) {
            const StudioFaceHit *hit = &g_array_index(hits, StudioFaceHit, next_hit[i]);
            if (hit->face > face)
                break;
            if (hit->face == face)
                add_tile(sum, &hit->tile, each->color);
        }
    }
}

bool studio_lightmap_resolve(StudioLightmap *lightmap, const GArray *landed,
                             const StudioLighting *lighting)
{
    const bool all = !glms_vec3_eqv(lightmap->ambient, lighting->ambient) ||
                     lightmap->occlusion != lighting->occlusion;
    if (lightmap->face_count == 0 || (!all && !lightmap->any_stale))
        return false;

    guint next_hit[STUDIO_MAX_LIGHTS] = {0};
    for (guint face = 0; face < lightmap->face_count; face++) {
        if (!all && !lightmap->stale[face])
            continue;
        ColorTile sum = {0};
        add_shots(&sum, landed, face, next_hit);
        add_base(&sum, &lightmap->base[face], lighting->ambient, lighting->occlusion);
        store_tile(&sum, face, lightmap->words);
        lightmap->stale[face] = false;
    }
    lightmap->any_stale = false;
    lightmap->ambient = lighting->ambient;
    lightmap->occlusion = lighting->occlusion;
    return true;
}
