#include "light/lit-chunk.h"

static void clear_landed(gpointer landed)
{
    studio_shot_free(((StudioLanded *)landed)->shot);
}

static GArray *landed_array_new(void)
{
    GArray *landed = g_array_new(FALSE, FALSE, sizeof(StudioLanded));
    g_array_set_clear_func(landed, clear_landed);
    return landed;
}

StudioLitChunk *studio_lit_chunk_new(StudioBox box, bool with_lattice)
{
    StudioLitChunk *chunk = g_new0(StudioLitChunk, 1);
    chunk->box = box;
    chunk->with_lattice = with_lattice;
    chunk->landed = landed_array_new();
    return chunk;
}

void studio_lit_chunk_free(StudioLitChunk *chunk)
{
    g_clear_pointer(&chunk->mesh, studio_chunk_mesh_free);
    g_clear_pointer(&chunk->planned, studio_chunk_mesh_free);
    g_free(chunk->lattice);
    g_clear_pointer(&chunk->lightmap, studio_lightmap_free);
    g_free(chunk->lava_base);
    g_array_unref(chunk->landed);
    g_free(chunk);
}

void studio_lit_chunk_notice(StudioLitChunk *chunk, StudioBox cells, bool occluders)
{
    if (studio_box_meets(studio_box_grow(cells, STUDIO_LAVA_FIELD_REACH), chunk->box)) {
        studio_damage_add(&chunk->cells, cells);
        g_clear_pointer(&chunk->planned, studio_chunk_mesh_free);
    }
    if (occluders)
        studio_damage_add(&chunk->occluders, cells);
}

const StudioChunkMesh *studio_lit_chunk_next_mesh(const StudioLitChunk *chunk)
{
    return studio_lit_chunk_needs_mesh(chunk) ? chunk->planned : chunk->mesh;
}

void studio_lit_chunk_plan(StudioLitChunk *chunk, const StudioScene *scene)
{
    if (!chunk->planned)
        chunk->planned = studio_chunk_mesh_new(scene, chunk->box, chunk->with_lattice);
}

static bool is_in_range(const StudioLitChunk *chunk, const StudioSource *source)
{
    return studio_distance_to_box(source->position, studio_box_low(chunk->box),
                                  studio_box_high(chunk->box)) < source->range;
}

/* The earlier shot from the same source, or NULL. */
static StudioLanded *find_landed(const StudioLitChunk *chunk, const StudioSource *source)
{
    for (guint i = 0; i < chunk->landed->len; i++) {
        StudioLanded *old = &g_array_index(chunk->landed, StudioLanded, i);
        if (old->shot && studio_source_equal(&old->shot->source, source))
            return old;
    }
    return NULL;
}

/* Takes that shot out of the chunk, if there is one. */
static StudioLanded take_landed(StudioLitChunk *chunk, const StudioSource *source)
{
    StudioLanded *old = find_landed(chunk, source);
    return old ? (StudioLanded){g_steal_pointer(&old->shot), old->light, old->color}
               : (StudioLanded){.light = -1};
}

size_t studio_lit_chunk_shots_size(const StudioLitChunk *chunk)
{
    size_t size = 0;
    for (guint i = 0; i < chunk->landed->len; i++)
        size += studio_shot_size(g_array_index(chunk->landed, StudioLanded, i).shot);
    return size;
}

size_t studio_lit_chunk_next_shots_size(const StudioLitChunk *chunk, const StudioLighting *lighting,
                                        bool close)
{
    const StudioChunkMesh *mesh = studio_lit_chunk_next_mesh(chunk);
    if (studio_chunk_mesh_is_empty(mesh))
        return 0;
    const bool keeps_shots = mesh == chunk->mesh && !chunk->occluders.any;
    size_t size = 0;
    for (int i = 0; i < lighting->count; i++) {
        const StudioSource *source = &lighting->lights[i].source;
        if (!is_in_range(chunk, source))
            continue;
        const StudioLanded *old = close && keeps_shots ? find_landed(chunk, source) : NULL;
        if (old)
            size += studio_shot_size(old->shot);
        else
            size +=
                close ? studio_shot_size_unshadowed(source, mesh) : studio_shot_size_at_most(mesh);
    }
    return size;
}

/* Drops the shots that nothing has taken, and returns whether there were any. */
static bool drop_landed(StudioLitChunk *chunk)
{
    bool any = false;
    for (guint i = 0; i < chunk->landed->len; i++) {
        const StudioShot *shot = g_array_index(chunk->landed, StudioLanded, i).shot;
        if (shot)
            studio_lightmap_touch(chunk->lightmap, shot);
        any |= shot != NULL;
    }
    g_array_set_size(chunk->landed, 0);
    return any;
}

static void revise_shots(StudioLitChunk *chunk, const StudioOccluders *occluders,
                         const StudioRevision *revision, StudioChunkChanges *changes)
{
    for (guint i = 0; i < chunk->landed->len; i++) {
        StudioLanded *landed = &g_array_index(chunk->landed, StudioLanded, i);
        if (!revision->faces &&
            !studio_damage_may_shade(&revision->occluders, &landed->shot->source, chunk->box))
            continue;
        g_autoptr(StudioShot) old = landed->shot;
        landed->shot = studio_shoot_again(old, revision, occluders, chunk->mesh, chunk->lattice);
        if (!revision->faces) {
            studio_lightmap_touch(chunk->lightmap, old);
            studio_lightmap_touch(chunk->lightmap, landed->shot);
        }
        changes->lava_light = true;
    }
}

static void measure_lava_base(StudioLitChunk *chunk, const StudioOccluders *occluders)
{
    g_free(chunk->lava_base);
    chunk->lava_base = studio_base_light_new(occluders, chunk->box, chunk->mesh->lava_faces);
}

/* Keeps the patches and hits of the faces that a change has left alone. */
static void remesh(StudioLitChunk *chunk, const StudioScene *scene,
                   const StudioOccluders *occluders, StudioLavaDetail detail,
                   StudioChunkChanges *changes)
{
    g_autoptr(StudioChunkMesh) old = chunk->mesh;
    g_autofree StudioLavaLattice *old_lattice = chunk->lattice;
    const bool builds_on_old = old && old_lattice && old_lattice->detail == detail;
    studio_lit_chunk_plan(chunk, scene);
    const StudioChunkMesh *mesh = chunk->mesh = g_steal_pointer(&chunk->planned);
    g_autofree guint *faces =
        builds_on_old ? studio_faces_match(mesh->faces, old->faces, chunk->box) : NULL;
    g_autofree guint *patches =
        builds_on_old ? studio_faces_match(mesh->lava_faces, old->lava_faces, chunk->box) : NULL;
    const StudioLavaPast past = {old_lattice, patches, chunk->cells.box};
    chunk->lattice =
        studio_lava_lattice_new(scene, mesh->lava_faces, detail, builds_on_old ? &past : NULL);
    g_clear_pointer(&chunk->lightmap, studio_lightmap_free);
    chunk->lightmap = studio_lightmap_new(occluders, chunk->box, mesh->faces);
    measure_lava_base(chunk, occluders);
    if (builds_on_old)
        revise_shots(chunk, occluders, &(StudioRevision){chunk->occluders, faces, patches},
                     changes);
    else
        g_array_set_size(chunk->landed, 0);
    changes->mesh = changes->lava_light = true;
}

static StudioChunkChanges repair(StudioLitChunk *chunk, const StudioScene *scene,
                                 const StudioOccluders *occluders, StudioLavaDetail detail)
{
    StudioChunkChanges changes = {0};
    if (chunk->lattice && chunk->lattice->patch_count == 0 && !chunk->cells.any)
        detail = chunk->lattice->detail;
    if (!chunk->lattice || chunk->cells.any || chunk->lattice->detail != detail) {
        remesh(chunk, scene, occluders, detail, &changes);
    } else if (chunk->occluders.any) {
        revise_shots(chunk, occluders, &(StudioRevision){chunk->occluders}, &changes);
        if (studio_box_meets(studio_base_light_reach(chunk->occluders.box), chunk->box)) {
            studio_lightmap_rebase(chunk->lightmap, occluders, chunk->box, chunk->mesh->faces);
            measure_lava_base(chunk, occluders);
            changes.lava_light = true;
        }
    }
    chunk->cells.any = chunk->occluders.any = false;
    return changes;
}

StudioChunkChanges studio_lit_chunk_update(StudioLitChunk *chunk, const StudioScene *scene,
                                           const StudioOccluders *occluders,
                                           const StudioLighting *lighting, StudioLavaDetail detail)
{
    StudioChunkChanges changes = repair(chunk, scene, occluders, detail);
    if (studio_chunk_mesh_is_empty(chunk->mesh))
        return changes;
    GArray *landed = landed_array_new();
    for (int i = 0; i < lighting->count; i++) {
        const StudioLight *light = &lighting->lights[i];
        if (!is_in_range(chunk, &light->source))
            continue;
        const StudioLanded old = take_landed(chunk, &light->source);
        StudioLanded each = {old.shot, i, light->color};
        if (!each.shot) {
            each.shot = studio_shoot(&light->source, occluders, chunk->mesh, chunk->lattice);
            changes.shots++;
        }
        if (!glms_vec3_eqv(old.color, each.color))
            studio_lightmap_touch(chunk->lightmap, each.shot);
        changes.lava_light |= old.light != each.light;
        g_array_append_val(landed, each);
    }
    changes.lava_light |= drop_landed(chunk);
    g_array_unref(chunk->landed);
    chunk->landed = landed;
    changes.lightmap = studio_lightmap_resolve(chunk->lightmap, landed, lighting);
    return changes;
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
        const StudioLanded *landed = &g_array_index(chunk->landed, StudioLanded, i);
        for (guint j = 0; j < landed->shot->patches->len; j++) {
            const StudioPatchHit *hit = &g_array_index(landed->shot->patches, StudioPatchHit, j);
            StudioLavaLight *patch = &lights[hit->patch * patch_size];
            for (size_t vertex = 0; vertex < patch_size; vertex++)
                patch[vertex].sees[landed->light / 32] |= (uint32_t)hit->sees[vertex]
                                                          << (landed->light % 32);
        }
    }
}

bool studio_lit_chunk_has_lamps(const StudioLitChunk *chunk)
{
    for (guint i = 0; i < chunk->landed->len; i++) {
        const StudioShot *shot = g_array_index(chunk->landed, StudioLanded, i).shot;
        if (shot->source.falloff != STUDIO_FALLOFF_NONE && shot->patches->len > 0)
            return true;
    }
    return false;
}
