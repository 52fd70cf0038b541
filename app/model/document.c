#include "model/document.h"

#include "model/history.h"

static const gint64 same_gesture_microseconds = G_USEC_PER_SEC;

const char scoria_lasting_gesture[] = "lasting";

struct _ScoriaDocument {
    GObject parent_instance;
    ScoriaState *now;
    ScoriaHistory history;
    StudioMaterial *stored;
    StudioScene *dressed_scene;
    ScoriaClock *clock;
    ScoriaStamps *stamps;
    guint last_serial;
    const char *last_gesture;
    bool held, stepped_while_held;
    gint64 last_edit_time;
};

G_DEFINE_FINAL_TYPE(ScoriaDocument, scoria_document, G_TYPE_OBJECT)

static guint changed_signal;
static guint camera_moved_signal;
static guint jumped_signal;

static void scoria_document_finalize(GObject *object)
{
    ScoriaDocument *self = SCORIA_DOCUMENT(object);
    scoria_state_free(self->now);
    scoria_history_clear(&self->history);
    studio_material_free(self->stored);
    studio_scene_free(self->dressed_scene);
    g_object_unref(self->clock);
    scoria_stamps_free(self->stamps);
    G_OBJECT_CLASS(scoria_document_parent_class)->finalize(object);
}

static void scoria_document_class_init(ScoriaDocumentClass *class)
{
    G_OBJECT_CLASS(class)->finalize = scoria_document_finalize;
    changed_signal = g_signal_new("changed", SCORIA_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
    jumped_signal = g_signal_new("jumped", SCORIA_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
    camera_moved_signal = g_signal_new("camera-moved", SCORIA_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void scoria_document_init(ScoriaDocument *self)
{
    self->now = g_new0(ScoriaState, 1);
    self->now->scene_name = g_strdup(studio_presets()->name);
    self->now->scene = studio_preset_load(self->now->scene_name);
    self->now->camera = studio_scene_get_camera(self->now->scene);
    self->now->material = studio_material_new();
    self->now->first_material = studio_material_copy(self->now->material);
    self->stamps = scoria_stamps_new();
    self->now->kit = studio_kit_load(&(StudioRecipe){0}, NULL);
    self->dressed_scene = studio_scene_copy(self->now->scene);
    self->clock = scoria_clock_new();
    self->stored = studio_material_copy(self->now->material);
    self->now->is_stored = true;
}

ScoriaDocument *scoria_document_new(void)
{
    return g_object_new(SCORIA_TYPE_DOCUMENT, NULL);
}

const StudioScene *scoria_document_get_scene(const ScoriaDocument *self)
{
    return self->dressed_scene;
}

const StudioScene *scoria_document_get_bare_scene(const ScoriaDocument *self)
{
    return self->now->scene;
}

StudioKit *scoria_document_get_kit(const ScoriaDocument *self)
{
    return self->now->kit;
}

StudioFrame scoria_document_get_frame(const ScoriaDocument *self, int width, int height)
{
    return (StudioFrame){
        .scene = self->dressed_scene,
        .material = self->now->material,
        .camera = self->now->camera,
        .time = scoria_clock_get_time(self->clock),
        .width = width,
        .height = height,
    };
}

ScoriaClock *scoria_document_get_clock(const ScoriaDocument *self)
{
    return self->clock;
}

const StudioMaterial *scoria_document_get_material(const ScoriaDocument *self)
{
    return self->now->material;
}

const StudioMaterial *scoria_document_get_first_material(const ScoriaDocument *self)
{
    return self->now->first_material;
}

const char *scoria_document_get_scene_name(const ScoriaDocument *self)
{
    return self->now->scene_name;
}

StudioCamera scoria_document_get_camera(const ScoriaDocument *self)
{
    return self->now->camera;
}

void scoria_document_set_camera(ScoriaDocument *self, const StudioCamera *camera)
{
    if (!studio_camera_check(camera, NULL))
        return;
    self->now->camera = *camera;
    g_signal_emit(self, camera_moved_signal, 0);
}

double scoria_document_get_value(const ScoriaDocument *self, StudioSettingId id)
{
    if (id == STUDIO_VIEW_LOOK)
        return studio_scene_get_look(self->now->scene, self->now->material);
    return studio_material_get(self->now->material, id);
}

size_t scoria_document_get_history_size(const ScoriaDocument *self)
{
    return scoria_history_size(&self->history);
}

static void begin_step(ScoriaDocument *self)
{
    scoria_history_record(&self->history, self->now);
    self->stepped_while_held = true;
    scoria_document_end_gesture(self);
}

static void join_or_begin_step(ScoriaDocument *self, const char *gesture)
{
    const gint64 time = g_get_monotonic_time();
    const bool goes_on = gesture && g_strcmp0(gesture, self->last_gesture) == 0 &&
                         (gesture == scoria_lasting_gesture ||
                          time - self->last_edit_time <= same_gesture_microseconds);
    if (!goes_on && !(self->held && self->stepped_while_held))
        begin_step(self);
    self->last_gesture = gesture;
    self->last_edit_time = time;
}

void scoria_document_end_gesture(ScoriaDocument *self)
{
    self->last_gesture = NULL;
}

void scoria_document_hold(ScoriaDocument *self, bool held)
{
    self->held = held;
    self->stepped_while_held = false;
    if (held && self->last_gesture != scoria_lasting_gesture)
        scoria_document_end_gesture(self);
}

static void dress(ScoriaDocument *self)
{
    studio_scene_apply_profile(self->now->scene, studio_material_get_profile(self->now->material));
    studio_scene_free(self->dressed_scene);
    self->dressed_scene = studio_scene_copy(self->now->scene);
    studio_scene_dress(self->dressed_scene, self->now->kit, false);
    scoria_history_trim(&self->history, self->now);
}

static void finish_edit(ScoriaDocument *self)
{
    dress(self);
    g_signal_emit(self, changed_signal, 0);
}

static void finish_jump(ScoriaDocument *self)
{
    dress(self);
    g_signal_emit(self, jumped_signal, 0);
    g_signal_emit(self, changed_signal, 0);
}

static bool has_new_texture(const StudioPalette *before, const StudioPalette *after)
{
    for (int id = 1; id <= STUDIO_MAX_BLOCK_ID; id++)
        if (before->blocks[id].name && before->blocks[id].texture != after->blocks[id].texture)
            return true;
    return false;
}

/* An edited preset is the artist's own scene, which a change of game leaves alone. Another cave
 * brings its camera. */
void scoria_document_edit_scene(ScoriaDocument *self, const StudioScene *scene, const char *gesture)
{
    join_or_begin_step(self, gesture);
    ScoriaState *now = self->now;
    g_autoptr(StudioScene) old = now->scene;
    if (studio_geology_equal(old->geology, scene->geology))
        now->is_built_on |= !studio_world_equal(old->world, scene->world) ||
                            old->cameras->len != scene->cameras->len;
    else if (studio_geology_has_cave(old->geology) && old->geology->seed != scene->geology->seed)
        now->camera = studio_scene_get_camera(scene);
    now->has_own_textures |= has_new_texture(&old->palette, &scene->palette);
    now->scene = studio_scene_copy(scene);
    now->scene->profile_effect = STUDIO_PROFILE_IGNORED;
    now->revision = ++self->last_serial;
    now->is_stored = false;
    finish_edit(self);
}

static bool is_tuning(StudioSettingId id)
{
    return studio_setting(id)->group != STUDIO_GROUP_VIEW;
}

void scoria_document_set_value(ScoriaDocument *self, StudioSettingId id, double value)
{
    if (value == scoria_document_get_value(self, id))
        return;
    if (is_tuning(id))
        join_or_begin_step(self, studio_setting(id)->key);
    studio_material_set(self->now->material, id, value);
    finish_edit(self);
}

void scoria_document_reset_value(ScoriaDocument *self, StudioSettingId id)
{
    if (!studio_material_is_set(self->now->material, id))
        return;
    if (is_tuning(id))
        join_or_begin_step(self, NULL);
    studio_material_reset(self->now->material, id);
    finish_edit(self);
}

static bool has_new_artwork(const StudioKit *kit, const StudioKit *earlier)
{
    for (StudioRole role = 0; role < STUDIO_ROLE_COUNT; role++)
        if (kit->slots[role].first != earlier->slots[role].first)
            return true;
    return false;
}

/* Artwork that came in a scene file may have no other copy. */
static bool pack_displaces_artwork(const ScoriaState *old, const ScoriaState *next)
{
    if (!old->scene_path || !next->kit->pack ||
        g_strcmp0(old->kit->recipe.pack, next->kit->recipe.pack) == 0)
        return false;
    for (StudioRole role = 0; role < STUDIO_ROLE_COUNT; role++) {
        const StudioArtwork *artwork = studio_material_get_artwork(old->material, role);
        if (artwork && !studio_material_is_builtin(old->material, role) &&
            artwork != old->kit->slots[role].artwork &&
            artwork != studio_material_get_artwork(next->material, role))
            return true;
    }
    return false;
}

static void remember_as_first_opened(ScoriaState *state)
{
    studio_material_free(state->first_material);
    state->first_material = studio_material_copy(state->material);
    g_free(studio_material_reset_baked(state->first_material));
}

static void change_kit(ScoriaState *state, StudioKit *kit)
{
    g_autoptr(StudioKit) earlier = state->kit;
    state->kit = studio_kit_ref(kit);
    studio_kit_apply(kit, earlier, state->material);
}

/* The file now holds another scene, so that an undo must not lead to saving over it unasked. */
static void take_file_from_other_scenes(ScoriaDocument *self, guint scene_serial, const char *path)
{
    g_autoptr(GList) states = g_list_prepend(scoria_history_list(&self->history), self->now);
    for (const GList *each = states; each; each = each->next) {
        ScoriaState *state = each->data;
        if (state->scene_serial == scene_serial || g_strcmp0(state->scene_path, path) != 0)
            continue;
        g_clear_pointer(&state->scene_path, g_free);
        state->is_stored = false;
    }
}

void scoria_document_replace(ScoriaDocument *self, const ScoriaReplacement *replacement)
{
    begin_step(self);
    ScoriaState *old = self->now;
    ScoriaState next = *old;
    if (replacement->scene) {
        next.scene = (StudioScene *)replacement->scene;
        next.scene_name = (char *)replacement->scene_name;
        next.scene_serial = ++self->last_serial;
        next.camera = studio_scene_get_camera(replacement->scene);
        next.scene_path = (char *)replacement->scene_path;
        next.revision = next.scene_serial;
        next.is_stored = !replacement->unsaved;
        next.has_displaced_artwork = false;
        next.is_built_on = replacement->is_built_on;
        next.has_own_textures = replacement->has_own_textures || replacement->scene_path;
    }
    if (replacement->material)
        next.material = (StudioMaterial *)replacement->material;
    self->now = scoria_state_copy(&next);
    if (replacement->kit) {
        self->now->kit_serial = ++self->last_serial;
        change_kit(self->now, replacement->kit);
        self->now->has_displaced_artwork |=
            !replacement->scene && pack_displaces_artwork(old, self->now);
        if (has_new_artwork(replacement->kit, old->kit) || replacement->opens_material)
            remember_as_first_opened(self->now);
    }
    if (replacement->scene && replacement->scene_path) {
        take_file_from_other_scenes(self, next.scene_serial, replacement->scene_path);
        scoria_stamps_put(self->stamps, replacement->scene_path, &replacement->scene_stamp);
    }
    scoria_state_free(old);
    if (replacement->scene)
        finish_jump(self);
    else
        finish_edit(self);
}

char *scoria_document_reset_baked(ScoriaDocument *self)
{
    g_autoptr(StudioMaterial) material = studio_material_copy(self->now->material);
    char *message = studio_material_reset_baked(material);
    if (message)
        scoria_document_replace(self, &(ScoriaReplacement){.material = material});
    return message;
}

/* Shares today's artwork, already reduced for the tier, and keeps the state's own settings. */
static void follow_reload(ScoriaState *state, const ScoriaState *now)
{
    if (state->kit_serial != now->kit_serial)
        return;
    g_autoptr(StudioMaterial) old = state->material;
    state->material = studio_material_copy(now->material);
    studio_material_adopt(state->material, old, STUDIO_GROUPS_ALL);
    studio_kit_unref(state->kit);
    state->kit = studio_kit_ref(now->kit);
}

void scoria_document_reload(ScoriaDocument *self, StudioKit *kit)
{
    change_kit(self->now, kit);
    g_autoptr(GList) states = scoria_history_list(&self->history);
    for (const GList *each = states; each; each = each->next)
        follow_reload(each->data, self->now);
    finish_edit(self);
}

/* Moving through history leaves alone how the artist is looking at things. */
static void travel(ScoriaDocument *self, GQueue *from, GQueue *to)
{
    ScoriaState *next = g_queue_pop_head(from);
    if (!next)
        return;
    if (next->scene_serial == self->now->scene_serial)
        next->camera = self->now->camera;
    studio_material_adopt(next->material, self->now->material, STUDIO_GROUPS_VIEW);
    g_queue_push_head(to, self->now);
    self->now = next;
    self->stepped_while_held = false;
    scoria_document_end_gesture(self);
    finish_jump(self);
}

bool scoria_document_can_undo(const ScoriaDocument *self)
{
    return self->history.past.length > 0;
}

bool scoria_document_can_redo(const ScoriaDocument *self)
{
    return self->history.future.length > 0;
}

void scoria_document_undo(ScoriaDocument *self)
{
    travel(self, &self->history.past, &self->history.future);
}

void scoria_document_redo(ScoriaDocument *self)
{
    travel(self, &self->history.future, &self->history.past);
}

bool scoria_document_is_modified(const ScoriaDocument *self)
{
    return !studio_material_same_tuning(self->now->material, self->stored);
}

void scoria_document_mark_stored(ScoriaDocument *self, const StudioMaterial *material)
{
    studio_material_free(self->stored);
    self->stored = studio_material_copy(material);
    g_signal_emit(self, changed_signal, 0);
}

guint scoria_document_get_revision(const ScoriaDocument *self)
{
    return self->now->revision;
}

bool scoria_document_is_built_on(const ScoriaDocument *self)
{
    return self->now->is_built_on;
}

bool scoria_document_has_own_textures(const ScoriaDocument *self)
{
    return self->now->has_own_textures;
}

bool scoria_document_has_displaced_artwork(const ScoriaDocument *self)
{
    return self->now->has_displaced_artwork;
}

ScoriaSnapshot scoria_document_take_snapshot(const ScoriaDocument *self)
{
    const ScoriaState *now = self->now;
    const ScoriaSnapshot snapshot = {
        .scene = studio_scene_copy(now->has_own_textures ? now->scene : self->dressed_scene),
        .material = studio_material_copy(now->material),
        .scene_serial = now->scene_serial,
        .revision = now->revision,
    };
    studio_scene_put_camera(snapshot.scene, STUDIO_MAIN_CAMERA, &now->camera, 0);
    return snapshot;
}

void scoria_snapshot_clear(ScoriaSnapshot *snapshot)
{
    g_clear_pointer(&snapshot->scene, studio_scene_free);
    g_clear_pointer(&snapshot->material, studio_material_free);
}

ScoriaStamps *scoria_document_get_stamps(const ScoriaDocument *self)
{
    return self->stamps;
}

bool scoria_document_scene_is_modified(const ScoriaDocument *self)
{
    return !self->now->is_stored;
}

const char *scoria_document_get_scene_path(const ScoriaDocument *self)
{
    return self->now->scene_path;
}

/* What went into the file is the scene's own from then on, whatever pack is opened later. */
static void adopt_textures(ScoriaState *state, const StudioPalette *saved)
{
    for (int id = 1; !state->has_own_textures && id <= STUDIO_MAX_BLOCK_ID; id++) {
        StudioBlock *block = &state->scene->palette.blocks[id];
        if (!block->name || g_strcmp0(block->name, saved->blocks[id].name) != 0)
            continue;
        studio_artwork_unref(block->texture);
        block->texture = studio_artwork_ref(saved->blocks[id].texture);
    }
    state->has_own_textures = true;
}

/* Every state of the scene now belongs to that file, and only the saved ones match it. */
void scoria_document_mark_saved(ScoriaDocument *self, const ScoriaSnapshot *saved, const char *path)
{
    take_file_from_other_scenes(self, saved->scene_serial, path);
    g_autoptr(GList) states = g_list_prepend(scoria_history_list(&self->history), self->now);
    for (const GList *each = states; each; each = each->next) {
        ScoriaState *state = each->data;
        if (state->scene_serial != saved->scene_serial)
            continue;
        g_free(state->scene_path);
        g_free(state->scene_name);
        state->scene_path = g_strdup(path);
        state->scene_name = g_filename_display_basename(path);
        state->is_stored = state->revision == saved->revision;
        state->has_displaced_artwork = false;
        adopt_textures(state, &saved->scene->palette);
    }
    scoria_document_end_gesture(self);
    scoria_document_mark_stored(self, saved->material);
}

void scoria_document_watch(ScoriaDocument *self, GCallback update, gpointer widget)
{
    g_signal_connect_object(self, "changed", update, widget, G_CONNECT_SWAPPED);
    ((void (*)(gpointer, ScoriaDocument *))update)(widget, self);
}
