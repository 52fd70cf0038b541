#include "light/lamp-pool.h"

#include <stdlib.h>

static const float worst_score = 64;

typedef struct {
    guint lamp;
    float distance;
    float score; /* From the camera to the edge of the lamp's range; negative inside it. */
} Ranking;

static int compare_scores(gconstpointer a, gconstpointer b)
{
    const float left = ((const Ranking *)a)->score;
    const float right = ((const Ranking *)b)->score;
    return (left > right) - (left < right);
}

static int compare_slots(const void *a, const void *b)
{
    return (int)((const StudioLampSlot *)a)->lamp - (int)((const StudioLampSlot *)b)->lamp;
}

/* The sort is stable, so equal scores stay in key order. */
static GArray *rank(const GArray *candidates, vec3s eye)
{
    GArray *ranked = g_array_new(FALSE, FALSE, sizeof(Ranking));
    for (guint i = 0; i < candidates->len; i++) {
        const StudioLamp *lamp = &g_array_index(candidates, StudioLamp, i);
        const float distance = glms_vec3_distance(lamp->position, eye);
        const Ranking ranking = {i, distance, distance - studio_lamp_range(lamp)};
        if (ranking.score < worst_score)
            g_array_append_val(ranked, ranking);
    }
    g_array_sort(ranked, compare_scores);
    return ranked;
}

void studio_lamp_pool_settle(StudioLampPool *pool, const GArray *candidates,
                             const StudioMaterial *material, vec3s eye)
{
    const StudioTier *tier = studio_material_get_tier(material);
    const int size = studio_material_get_int(material, STUDIO_GAME_TIER) == STUDIO_TIER_FULL
                         ? studio_material_get_int(material, STUDIO_LAMPS_BUDGET)
                         : tier->lamp_pool;
    int shadows_left =
        studio_material_get_bool(material, STUDIO_LAMPS_SHADOWS) ? tier->shadow_lamps : 0;

    g_autoptr(GArray) ranked = rank(candidates, eye);
    pool->count = MIN((int)ranked->len, size);
    for (int i = 0; i < pool->count; i++) {
        const Ranking *ranking = &g_array_index(ranked, Ranking, i);
        const bool shadows = shadows_left > 0 && ranking->distance <= tier->shadow_distance;
        shadows_left -= shadows;
        pool->slots[i] = (StudioLampSlot){ranking->lamp, shadows};
    }
    qsort(pool->slots, (size_t)pool->count, sizeof *pool->slots, compare_slots);
}
