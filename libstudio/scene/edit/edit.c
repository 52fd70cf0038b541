#include "scene/edit/edit.h"

#include "base/error.h"
#include "config.h"
#include "scene/edit/carve.h"
#include "scene/voxels/piece-private.h"

#include <glib/gi18n-lib.h>

enum {
    LARGEST_BASIN = 1 << 22,
    PORTAL_WIDTH = 4, /* The least, with the frame. */
    PORTAL_HEIGHT = 5,
    END_WIDTH = 3,
};

static StudioBox cube_at(StudioPos pos, int size)
{
    return (StudioBox){studio_box_around(pos, (size - 1) / 2).min,
                       studio_box_around(pos, size / 2).max};
}

/* Moves `to` away from `from` until the two span at least so many cells. */
static void stretch(StudioPos *to, StudioPos from, int axis, int least)
{
    const int span = to->raw[axis] - from.raw[axis];
    to->raw[axis] = from.raw[axis] + (span < 0 ? MIN(span, 1 - least) : MAX(span, least - 1));
}

static StudioBox portal_frame(const StudioEdit *edit)
{
    const int thin = studio_side_axis(edit->side);
    StudioPos to = edit->to;
    for (int axis = 0; axis < 3; axis++)
        stretch(&to, edit->from, axis,
                thin == 1   ? END_WIDTH
                : axis == 1 ? PORTAL_HEIGHT
                            : PORTAL_WIDTH);
    to.raw[thin] = edit->from.raw[thin];
    return studio_box_between(edit->from, to);
}

StudioBox studio_edit_extent(const StudioEdit *edit)
{
    if (edit->kind == STUDIO_EDIT_PORTAL)
        return portal_frame(edit);
    if (edit->kind == STUDIO_EDIT_BASIN)
        return cube_at(edit->to, 1);
    if (edit->kind >= STUDIO_EDIT_MOVE ||
        (edit->kind < STUDIO_EDIT_CARVE && edit->brush == STUDIO_BRUSH_BOX))
        return studio_box_shift(studio_box_between(edit->from, edit->to), edit->offset);
    if (edit->kind == STUDIO_EDIT_CARVE || edit->brush == STUDIO_BRUSH_SPHERE)
        return studio_box_around(edit->to, edit->size);
    return studio_box_join(
        cube_at(edit->brush == STUDIO_BRUSH_LINE ? edit->from : edit->to, edit->size),
        cube_at(edit->to, edit->size));
}

static StudioCell cell_for(const StudioScene *scene, const StudioEdit *edit)
{
    /* Luanti's wallmounted directions, by the side that holds the torch. */
    static const uint8_t mounts[STUDIO_SIDE_COUNT] = {
        [STUDIO_SIDE_RIGHT] = 3, [STUDIO_SIDE_LEFT] = 2, [STUDIO_SIDE_BACK] = 5,
        [STUDIO_SIDE_FRONT] = 4, [STUDIO_SIDE_TOP] = 1,  [STUDIO_SIDE_BOTTOM] = 1,
    };
    const StudioBlock *block = &scene->palette.blocks[edit->block];
    StudioCell cell = {.block = edit->block};
    if (block->shape == STUDIO_SHAPE_TORCH)
        cell.param2 = mounts[edit->side];
    if (block->shape == STUDIO_SHAPE_NETHER_SHEET)
        cell.param2 = studio_side_axis(edit->side) == 0;
    if (edit->kind == STUDIO_EDIT_POUR && studio_block_is_liquid(block))
        cell.flags = STUDIO_CELL_POURED;
    return cell;
}

static bool is_empty_or_flowing(StudioPos pos, const void *scene)
{
    const StudioCell cell = studio_world_get(((const StudioScene *)scene)->world, pos);
    return cell.block == STUDIO_AIR || studio_cell_is_flowing(cell);
}

static bool applies_to(const StudioScene *scene, StudioEditKind kind, StudioPos pos)
{
    if (kind == STUDIO_EDIT_IGNITE)
        return studio_scene_block_at(scene, pos)->flammable;
    if (kind == STUDIO_EDIT_ERASE)
        return studio_world_get(scene->world, pos).block != STUDIO_AIR;
    return is_empty_or_flowing(pos, scene) != (kind == STUDIO_EDIT_PAINT);
}

/* Returns how many cells it was applied to. */
static size_t apply_to_box(StudioScene *scene, const StudioEdit *edit, StudioBox box,
                           StudioProgress *progress)
{
    const StudioCell cell =
        edit->kind == STUDIO_EDIT_ERASE ? (StudioCell){0} : cell_for(scene, edit);
    const float radius_squared = ((float)edit->size + 0.3f) * ((float)edit->size + 0.3f);
    size_t count = 0;
    if (!studio_box_clip(&box, scene->world->bounds))
        return 0;
    for (StudioBox slice = box; slice.min.z <= box.max.z; slice.min.z++) {
        slice.max.z = slice.min.z;
        if (!studio_progress_step(progress, (size_t)(slice.min.z - box.min.z),
                                  (size_t)studio_box_size(box).z, NULL))
            break;
        STUDIO_BOX_FOR_EACH (pos, slice) {
            if ((edit->brush == STUDIO_BRUSH_SPHERE &&
                 glms_vec3_distance2(studio_pos_to_vec3(pos), studio_pos_to_vec3(edit->to)) >
                     radius_squared) ||
                !applies_to(scene, edit->kind, pos))
                continue;
            studio_world_set(scene->world, pos, cell);
            count++;
        }
    }
    return count;
}

static void brush(StudioScene *scene, const StudioEdit *edit, StudioProgress *progress)
{
    size_t count = 0;
    if (edit->brush == STUDIO_BRUSH_LINE) {
        const vec3s way = studio_pos_to_vec3(studio_pos_along(edit->to, edit->from, -1));
        const int steps = (int)glms_vec3_max(glms_vec3_abs(way));
        for (int i = 0; i <= steps; i++) {
            const vec3s point = studio_vec3_along(studio_pos_to_vec3(edit->from), way,
                                                  (float)i / (float)MAX(steps, 1));
            count += apply_to_box(scene, edit, cube_at(studio_pos_at(point), edit->size), progress);
        }
    } else {
        count = apply_to_box(scene, edit, studio_edit_extent(edit), progress);
    }
    const StudioPos beside = studio_pos_step(edit->to, edit->side);
    if (edit->kind == STUDIO_EDIT_IGNITE && count == 0 && is_empty_or_flowing(beside, scene))
        studio_world_set(scene->world, beside, (StudioCell){.block = edit->block});
}

static bool is_at_side(StudioPos pos, const void *scene)
{
    const StudioBox bounds = ((const StudioScene *)scene)->world->bounds;
    return pos.x == bounds.min.x || pos.x == bounds.max.x || pos.z == bounds.min.z ||
           pos.z == bounds.max.z;
}

static bool fill_basin(StudioScene *scene, const StudioEdit *edit, StudioBox *touched,
                       StudioProgress *progress, GError **error)
{
    StudioPieceSearch search = {.bounds = scene->world->bounds,
                                .belongs = is_empty_or_flowing,
                                .ends = is_at_side,
                                .data = scene,
                                .most = LARGEST_BASIN};
    search.bounds.max.y = edit->to.y;
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(StudioPos));
    if (!studio_box_contains(scene->world->bounds, edit->to) ||
        !is_empty_or_flowing(edit->to, scene))
        return true;
    if (!studio_piece_find(&search, edit->to, cells))
        return studio_fail(
            error, STUDIO_ERROR_INVALID,
            cells->len > LARGEST_BASIN
                ? _("This hollow is too large to fill at once")
                : _("This is no basin: at this level it is open to the scene’s edge"));
    const StudioCell cell = cell_for(scene, edit);
    for (guint i = 0; i < cells->len; i++) {
        const StudioPos pos = g_array_index(cells, StudioPos, i);
        studio_world_set(scene->world, pos, cell);
        *touched = studio_box_join(*touched, (StudioBox){pos, pos});
    }
    return studio_progress_step(progress, 1, 1, error);
}

static void build_portal(StudioScene *scene, const StudioEdit *edit)
{
    const StudioBox frame = portal_frame(edit);
    StudioBox sheet = studio_box_grow(frame, -1);
    const int thin = studio_side_axis(edit->side);
    sheet.min.raw[thin] = sheet.max.raw[thin] = frame.min.raw[thin];
    studio_world_fill(scene->world, frame, (StudioCell){.block = edit->frame});
    studio_world_fill(scene->world, sheet, cell_for(scene, edit));
}

static bool move_or_copy(StudioScene *scene, const StudioEdit *edit, StudioBox *touched,
                         StudioProgress *progress, GError **error)
{
    StudioBox box = studio_box_between(edit->from, edit->to);
    g_autoptr(StudioWorld) before = studio_world_copy(scene->world);
    if (!studio_box_clip(&box, before->bounds))
        return true;
    *touched = studio_box_join(*touched, box);
    if (edit->kind == STUDIO_EDIT_MOVE)
        apply_to_box(scene, &(StudioEdit){.kind = STUDIO_EDIT_ERASE, .brush = STUDIO_BRUSH_BOX},
                     box, NULL);
    STUDIO_BOX_FOR_EACH (pos, box) {
        const StudioCell cell = studio_world_get(before, pos);
        const StudioPos to = studio_pos_add(pos, edit->offset);
        if (pos.x == box.min.x && !studio_progress_step(progress, studio_box_index(box, pos),
                                                        studio_box_volume(box), error))
            return false;
        if (cell.block == STUDIO_AIR)
            continue;
        if (edit->kind == STUDIO_EDIT_MOVE && !studio_box_contains(before->bounds, to))
            return studio_fail(error, STUDIO_ERROR_INVALID,
                               _("That would move cells out of the scene"));
        studio_world_copy_node(scene->world, to, before, pos);
    }
    return true;
}

bool studio_edit_apply(StudioScene *scene, const StudioEdit *edit, StudioBox *touched,
                       StudioProgress *progress, GError **error)
{
    *touched = studio_edit_extent(edit);
    switch (edit->kind) {
    case STUDIO_EDIT_CARVE:
        studio_carve(scene, edit->to, (float)edit->size + 0.3f);
        return true;
    case STUDIO_EDIT_BASIN:
        return fill_basin(scene, edit, touched, progress, error);
    case STUDIO_EDIT_PORTAL:
        build_portal(scene, edit);
        return true;
    case STUDIO_EDIT_MOVE:
    case STUDIO_EDIT_COPY:
        return move_or_copy(scene, edit, touched, progress, error);
    default:
        brush(scene, edit, progress);
        return studio_progress_step(progress, 1, 1, error);
    }
}

typedef struct {
    const StudioScene *scene;
    bool *buried;
} Picking;

static bool stops_pick(StudioPos pos, const void *data)
{
    const Picking *picking = data;
    const StudioBlock *block = studio_scene_block_at(picking->scene, pos);
    *picking->buried &= block->name != NULL;
    return block->name && !*picking->buried;
}

bool studio_scene_pick(const StudioScene *scene, StudioBox shown, const StudioRay *ray,
                       StudioRayHit *hit)
{
    bool buried = studio_box_contains(shown, studio_pos_at(ray->origin));
    if (studio_ray_cast(ray, shown, INFINITY, stops_pick, &(Picking){scene, &buried}, hit))
        return true;
    const float distance = ((float)shown.min.y - 0.5f - ray->origin.y) / ray->direction.y;
    if (ray->direction.y >= 0 || !(distance > 0 && distance < STUDIO_WORLD_MAX_ORIGIN))
        return false;
    StudioPos cell = studio_pos_at(studio_vec3_along(ray->origin, ray->direction, distance));
    cell.y = shown.min.y;
    *hit = (StudioRayHit){.cell = studio_pos_step(cell, STUDIO_SIDE_BOTTOM),
                          .side = STUDIO_SIDE_TOP,
                          .distance = distance};
    return studio_box_contains(shown, cell);
}
