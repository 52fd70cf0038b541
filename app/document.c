#include "document.h"

enum {
    MOST_STEPS = 500,
    NO_SETTING = STUDIO_SETTING_COUNT,
};

static const gint64 same_gesture_microseconds = G_USEC_PER_SEC;

typedef struct {
    StudioScene *scene;
    char *scene_name;
    guint scene_serial; /* The same for as long as the scene is not replaced. */
    StudioMaterial *material;
    StudioKit *kit;
    guint kit_serial; /* The same through reloads. */
    StudioCamera camera;
} State;

struct _ScoriaDocument {
    GObject parent_instance;
    State *now;
    GQueue past, future; /* Of State, nearest at the head. */
    StudioMaterial *stored;
    StudioScene *dressed_scene;
    ScoriaClock *clock;
    guint last_serial;
    int last_setting;
    gint64 last_edit_time;
};

G_DEFINE_FINAL_TYPE(ScoriaDocument, scoria_document, G_TYPE_OBJECT)

static guint changed_signal;
static guint camera_moved_signal;

static State *state_copy(const State *state)
{
    State *copy = g_new(State, 1);
    *copy = (State){studio_scene_copy(state->scene),
                    g_strdup(state->scene_name),
                    state->scene_serial,
                    studio_material_copy(state->material),
                    studio_kit_ref(state->kit),
                    state->kit_serial,
                    state->camera};
    return copy;
}

static void state_free(gpointer data)
{
    State *state = data;
    studio_scene_free(state->scene);
    g_free(state->scene_name);
    studio_material_free(state->material);
    studio_kit_unref(state->kit);
    g_free(state);
}

static void scoria_document_finalize(GObject *object)
{
    ScoriaDocument *self = SCORIA_DOCUMENT(object);
    state_free(self->now);
    g_queue_clear_full(&self->past, state_free);
    g_queue_clear_full(&self->future, state_free);
    studio_material_free(self->stored);
    studio_scene_free(self->dressed_scene);
    g_object_unref(self->clock);
    G_OBJECT_CLASS(scoria_document_parent_class)->finalize(object);
}

static void scoria_document_class_init(ScoriaDocumentClass *class)
{
    G_OBJECT_CLASS(class)->finalize = scoria_document_finalize;
    changed_signal = g_signal_new("changed", SCORIA_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
    camera_moved_signal = g_signal_new("camera-moved", SCORIA_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void scoria_document_init(ScoriaDocument *self)
{
    self->now = g_new0(State, 1);
    self->now->scene_name = g_strdup(studio_presets()->name);
    self->now->scene = studio_preset_load(self->now->scene_name);
    self->now->camera = studio_scene_get_camera(self->now->scene);
    self->now->material = studio_material_new();
    self->now->kit = studio_kit_load(&(StudioRecipe){0}, NULL);
    self->dressed_scene = studio_scene_copy(self->now->scene);
    self->clock = scoria_clock_new();
    self->stored = studio_material_copy(self->now->material);
    self->last_setting = NO_SETTING;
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
    return (StudioFrame){self->dressed_scene,
                         self->now->material,
                         self->now->camera,
                         scoria_clock_get_time(self->clock),
                         width,
                         height};
}

ScoriaClock *scoria_document_get_clock(const ScoriaDocument *self)
{
    return self->clock;
}

const StudioMaterial *scoria_document_get_material(const ScoriaDocument *self)
{
    return self->now->material;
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

static void begin_step(ScoriaDocument *self)
{
    g_queue_push_head(&self->past, state_copy(self->now));
    if (self->past.length > MOST_STEPS)
        state_free(g_queue_pop_tail(&self->past));
    g_queue_clear_full(&self->future, state_free);
    self->last_setting = NO_SETTING;
}

static void finish_edit(ScoriaDocument *self)
{
    studio_scene_apply_profile(self->now->scene, studio_material_get_profile(self->now->material));
    studio_scene_free(self->dressed_scene);
    self->dressed_scene = studio_scene_copy(self->now->scene);
    studio_scene_dress(self->dressed_scene, self->now->kit, false);
    g_signal_emit(self, changed_signal, 0);
}

static bool is_tuning(StudioSettingId id)
{
    return studio_setting(id)->group != STUDIO_GROUP_VIEW;
}

void scoria_document_set_value(ScoriaDocument *self, StudioSettingId id, double value)
{
    if (value == scoria_document_get_value(self, id))
        return;
    const gint64 time = g_get_monotonic_time();
    if (is_tuning(id) &&
        (self->last_setting != (int)id || time - self->last_edit_time > same_gesture_microseconds))
        begin_step(self);
    self->last_setting = (int)id;
    self->last_edit_time = time;
    studio_material_set(self->now->material, id, value);
    finish_edit(self);
}

void scoria_document_reset_value(ScoriaDocument *self, StudioSettingId id)
{
    if (!studio_material_is_set(self->now->material, id))
        return;
    if (is_tuning(id))
        begin_step(self);
    studio_material_reset(self->now->material, id);
    finish_edit(self);
}

static void change_kit(State *state, StudioKit *kit)
{
    g_autoptr(StudioKit) earlier = state->kit;
    state->kit = studio_kit_ref(kit);
    studio_kit_apply(kit, earlier, state->material);
}

void scoria_document_replace(ScoriaDocument *self, const ScoriaReplacement *replacement)
{
    begin_step(self);
    State *old = self->now;
    State next = *old;
    if (replacement->scene) {
        next.scene = (StudioScene *)replacement->scene;
        next.scene_name = (char *)replacement->scene_name;
        next.scene_serial = ++self->last_serial;
        next.camera = studio_scene_get_camera(replacement->scene);
    }
    if (replacement->material)
        next.material = (StudioMaterial *)replacement->material;
    self->now = state_copy(&next);
    if (replacement->kit) {
        self->now->kit_serial = ++self->last_serial;
        change_kit(self->now, replacement->kit);
    }
    state_free(old);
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
static void follow_reload(State *state, const State *now)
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
    const GList *const histories[] = {self->past.head, self->future.head};
    for (size_t i = 0; i < G_N_ELEMENTS(histories); i++)
        for (const GList *each = histories[i]; each; each = each->next)
            follow_reload(each->data, self->now);
    finish_edit(self);
}

/* Moving through history leaves alone how the artist is looking at things. */
static void travel(ScoriaDocument *self, GQueue *from, GQueue *to)
{
    State *next = g_queue_pop_head(from);
    if (!next)
        return;
    if (next->scene_serial == self->now->scene_serial)
        next->camera = self->now->camera;
    studio_material_adopt(next->material, self->now->material, STUDIO_GROUPS_VIEW);
    g_queue_push_head(to, self->now);
    self->now = next;
    self->last_setting = NO_SETTING;
    finish_edit(self);
}

bool scoria_document_can_undo(const ScoriaDocument *self)
{
    return self->past.length > 0;
}

bool scoria_document_can_redo(const ScoriaDocument *self)
{
    return self->future.length > 0;
}

void scoria_document_undo(ScoriaDocument *self)
{
    travel(self, &self->past, &self->future);
}

void scoria_document_redo(ScoriaDocument *self)
{
    travel(self, &self->future, &self->past);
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

void scoria_document_watch(ScoriaDocument *self, GCallback update, gpointer widget)
{
    g_signal_connect_object(self, "changed", update, widget, G_CONNECT_SWAPPED);
    ((void (*)(gpointer, ScoriaDocument *))update)(widget, self);
}
