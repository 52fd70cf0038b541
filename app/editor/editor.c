#include "editor/editor.h"

typedef enum {
    STROKE_NONE,
    STROKE_SPANNING, /* It takes effect on release. */
    STROKE_DABBING,  /* It takes effect as it goes. */
    STROKE_CARRYING, /* The selection. */
} Stroke;

struct _ScoriaEditor {
    GObject parent_instance;
    ScoriaDocument *document;
    StudioPalette builtins;
    ScoriaGrip grip;
    char *block;

    bool aimed;
    StudioRay ray;
    Stroke stroke;
    StudioScene *before; /* A stroke aims at this, and so does not climb its own work. */
    StudioEdit edit;
    bool has_edit;
    vec3s grabbed;
    bool has_selection;
    StudioBox selection;
};

G_DEFINE_FINAL_TYPE(ScoriaEditor, scoria_editor, G_TYPE_OBJECT)

static guint changed_signal;
static guint chosen_signal;
static guint aimed_signal;
static guint edit_signal;

static const StudioBlock *find_block(const ScoriaEditor *self, const char *name)
{
    const StudioPalette *own = &scoria_document_get_scene(self->document)->palette;
    const StudioPalette *palette = studio_palette_find(own, name) ? own : &self->builtins;
    return &palette->blocks[studio_palette_find(palette, name)];
}

const StudioBlock *scoria_editor_get_block(const ScoriaEditor *self)
{
    const ScoriaTool *tool = scoria_tool(self->grip.tool);
    const StudioBlock *block = find_block(self, self->block);
    if (block->name && (!tool->suits || tool->suits(block)))
        return block;
    return find_block(self, tool->usual_block ? tool->usual_block : studio_catalog_name(0));
}

static bool pick(const ScoriaEditor *self, StudioRayHit *hit)
{
    const StudioScene *scene =
        self->before ? self->before : scoria_document_get_scene(self->document);
    return self->aimed &&
           studio_scene_pick(
               scene, studio_scene_shown_box(scene, scoria_document_get_material(self->document)),
               &self->ray, hit);
}

/* Where the ray crosses the plane through a point that is square to an axis. */
static bool cross_plane(const ScoriaEditor *self, vec3s through, int axis, vec3s *point)
{
    const float distance =
        (through.raw[axis] - self->ray.origin.raw[axis]) / self->ray.direction.raw[axis];
    *point = studio_vec3_along(self->ray.origin, self->ray.direction, distance);
    return self->aimed && distance > 0 && distance < STUDIO_WORLD_MAX_WIDTH * 2;
}

static StudioPos target_of(const ScoriaEditor *self, const StudioRayHit *hit)
{
    return scoria_tool(self->grip.tool)->builds ? studio_pos_step(hit->cell, hit->side) : hit->cell;
}

/* An upright portal faces the eye, and the End's lies in the ground. */
static void face_portal(ScoriaEditor *self, const StudioRayHit *hit)
{
    const vec3s way = self->ray.direction;
    self->edit.side = fabsf(way.x) > fabsf(way.z) ? STUDIO_SIDE_RIGHT : STUDIO_SIDE_FRONT;
    if (scoria_editor_get_block(self)->shape == STUDIO_SHAPE_END_SHEET)
        self->edit.side = STUDIO_SIDE_TOP;
    if (hit->side == STUDIO_SIDE_TOP &&
        hit->cell.y >= scoria_document_get_scene(self->document)->world->bounds.min.y)
        self->edit.from = self->edit.to = hit->cell;
}

static void start_edit(ScoriaEditor *self)
{
    const ScoriaTool *tool = scoria_tool(self->grip.tool);
    StudioRayHit hit;
    self->has_edit = self->grip.tool > SCORIA_TOOL_FLY && pick(self, &hit);
    if (!self->has_edit)
        return;
    const StudioPos cell = target_of(self, &hit);
    self->edit = (StudioEdit){tool->kind,
                              tool->has_brush ? self->grip.brush : STUDIO_BRUSH_CELL,
                              tool->has_size ? self->grip.size : 1,
                              .from = cell,
                              cell,
                              hit.side};
    if (self->grip.tool == SCORIA_TOOL_PORTAL)
        face_portal(self, &hit);
}

static void continue_edit(ScoriaEditor *self)
{
    StudioEdit *edit = &self->edit;
    const int axis = studio_side_axis(edit->side);
    StudioRayHit hit;
    vec3s point;
    if (self->stroke == STROKE_CARRYING) {
        if (cross_plane(self, self->grabbed, axis, &point))
            edit->offset = studio_pos_at(glms_vec3_sub(point, self->grabbed));
    } else if (edit->kind != STUDIO_EDIT_PORTAL && pick(self, &hit)) {
        edit->to = target_of(self, &hit);
        edit->side = self->stroke == STROKE_DABBING ? hit.side : edit->side;
    } else if (self->stroke == STROKE_SPANNING &&
               cross_plane(self, studio_pos_to_vec3(edit->from), axis, &point)) {
        edit->to = studio_pos_at(point);
    }
}

/* A box's size is its thickness: out of the face that it starts on if it builds, else into it. A
 * selection's is its height. */
bool scoria_editor_get_outline(const ScoriaEditor *self, StudioEdit *edit)
{
    *edit = self->edit;
    const bool selects = self->grip.tool == SCORIA_TOOL_SELECT;
    if (self->has_edit && self->stroke != STROKE_CARRYING &&
        (selects || edit->brush == STUDIO_BRUSH_BOX)) {
        const int depth =
            selects || scoria_tool(self->grip.tool)->builds ? edit->size - 1 : 1 - edit->size;
        const StudioPos far = studio_pos_along(
            edit->from, studio_side_axes(selects ? STUDIO_SIDE_TOP : edit->side)->normal, depth);
        const StudioBox box =
            studio_box_join(studio_box_between(edit->from, edit->to), (StudioBox){far, far});
        edit->from = box.min;
        edit->to = box.max;
    }
    return self->has_edit;
}

static void refresh_aim(ScoriaEditor *self)
{
    const bool had_edit = self->has_edit;
    if (self->stroke == STROKE_NONE)
        start_edit(self);
    if (had_edit || self->has_edit || self->has_selection)
        g_signal_emit(self, aimed_signal, 0);
}

static void submit(ScoriaEditor *self)
{
    StudioEdit edit;
    scoria_editor_get_outline(self, &edit);
    g_signal_emit(self, edit_signal, 0, &edit);
}

void scoria_editor_aim(ScoriaEditor *self, const StudioRay *ray)
{
    const StudioPos last = self->edit.to;
    self->aimed = ray != NULL;
    if (ray)
        self->ray = *ray;
    if (self->stroke != STROKE_NONE)
        continue_edit(self);
    /* Cell by cell, so that a quick hand leaves no gaps. */
    if (self->stroke == STROKE_DABBING && !studio_pos_equal(last, self->edit.to)) {
        const StudioBrush brush = self->edit.brush;
        const bool near = studio_box_contains(studio_box_around(last, 4), self->edit.to);
        self->edit.from = last;
        self->edit.brush = brush == STUDIO_BRUSH_CELL && near ? STUDIO_BRUSH_LINE : brush;
        submit(self);
        self->edit.brush = brush;
    }
    refresh_aim(self);
}

static bool is_anywhere(StudioPos pos G_GNUC_UNUSED, const void *data G_GNUC_UNUSED)
{
    return true;
}

/* Its top slides it over the ground, and a side lifts it. */
static bool grab_selection(ScoriaEditor *self)
{
    StudioRayHit hit;
    if (self->grip.tool != SCORIA_TOOL_SELECT || !self->has_selection ||
        !studio_ray_cast(&self->ray, self->selection, INFINITY, is_anywhere, NULL, &hit))
        return false;
    self->grabbed = studio_vec3_along(self->ray.origin, self->ray.direction, hit.distance);
    self->edit =
        (StudioEdit){STUDIO_EDIT_MOVE, .from = self->selection.min, self->selection.max, hit.side};
    self->has_edit = true;
    self->stroke = STROKE_CARRYING;
    return true;
}

void scoria_editor_press(ScoriaEditor *self, const StudioRay *ray)
{
    scoria_editor_aim(self, ray);
    if (grab_selection(self) || !self->has_edit)
        return;
    const StudioScene *scene = scoria_document_get_scene(self->document);
    const StudioEdit *edit = &self->edit;
    if (self->grip.tool == SCORIA_TOOL_PICK) {
        const char *name = studio_scene_block_at(scene, edit->to)->name;
        scoria_editor_set_block(self, name ? name : self->block);
    } else if (edit->kind == STUDIO_EDIT_BASIN) {
        submit(self);
    } else {
        const bool spans = edit->kind >= STUDIO_EDIT_PORTAL || edit->brush == STUDIO_BRUSH_BOX ||
                           edit->brush == STUDIO_BRUSH_LINE;
        self->before = studio_scene_copy(scene);
        self->stroke = spans ? STROKE_SPANNING : STROKE_DABBING;
        if (!spans)
            submit(self);
    }
}

static void end_stroke(ScoriaEditor *self)
{
    self->stroke = STROKE_NONE;
    g_clear_pointer(&self->before, studio_scene_free);
    refresh_aim(self);
}

void scoria_editor_release(ScoriaEditor *self, bool copies)
{
    StudioEdit edit;
    scoria_editor_get_outline(self, &edit);
    if (self->stroke == STROKE_CARRYING)
        scoria_editor_use_selection(self, copies ? STUDIO_EDIT_COPY : STUDIO_EDIT_MOVE,
                                    edit.offset);
    else if (self->stroke == STROKE_SPANNING && self->grip.tool == SCORIA_TOOL_SELECT)
        scoria_editor_select(self, studio_edit_extent(&edit));
    else if (self->stroke == STROKE_SPANNING)
        submit(self);
    end_stroke(self);
}

void scoria_editor_escape(ScoriaEditor *self)
{
    if (self->stroke == STROKE_NONE && !self->has_selection)
        scoria_editor_set_grip(self,
                               (ScoriaGrip){SCORIA_TOOL_ORBIT, self->grip.brush, self->grip.size});
    self->has_selection &= self->stroke != STROKE_NONE;
    end_stroke(self);
    g_signal_emit(self, aimed_signal, 0);
}

bool scoria_editor_get_selection(const ScoriaEditor *self, StudioBox *box)
{
    *box = self->selection;
    return self->has_selection;
}

void scoria_editor_select(ScoriaEditor *self, StudioBox box)
{
    self->has_selection = self->grip.tool == SCORIA_TOOL_SELECT;
    self->selection = box;
    g_signal_emit(self, aimed_signal, 0);
}

void scoria_editor_use_selection(ScoriaEditor *self, StudioEditKind kind, StudioPos offset)
{
    const StudioEdit edit = {kind,
                             STUDIO_BRUSH_BOX,
                             1,
                             .from = self->selection.min,
                             self->selection.max,
                             .offset = offset};
    if (self->has_selection)
        g_signal_emit(self, edit_signal, 0, &edit);
}

static void announce(ScoriaEditor *self)
{
    g_signal_emit(self, changed_signal, 0);
    refresh_aim(self);
}

ScoriaGrip scoria_editor_get_grip(const ScoriaEditor *self)
{
    return self->grip;
}

void scoria_editor_set_grip(ScoriaEditor *self, ScoriaGrip grip)
{
    grip.size = CLAMP(grip.size, 1, STUDIO_EDIT_MAX_SIZE);
    self->grip = grip;
    if (self->has_selection)
        scoria_editor_select(self, self->selection);
    end_stroke(self);
    announce(self);
}

void scoria_editor_set_block(ScoriaEditor *self, const char *name)
{
    g_autofree char *old = self->block;
    self->block = g_strdup(name);
    g_signal_emit(self, chosen_signal, 0);
    announce(self);
}

const StudioPalette *scoria_editor_get_builtins(const ScoriaEditor *self)
{
    return &self->builtins;
}

static void forget_places(ScoriaEditor *self)
{
    self->has_selection = false;
    end_stroke(self);
    g_signal_emit(self, aimed_signal, 0);
}

static void scoria_editor_finalize(GObject *object)
{
    ScoriaEditor *self = SCORIA_EDITOR(object);
    studio_scene_free(self->before);
    studio_palette_clear(&self->builtins);
    g_free(self->block);
    g_object_unref(self->document);
    G_OBJECT_CLASS(scoria_editor_parent_class)->finalize(object);
}

static void scoria_editor_class_init(ScoriaEditorClass *class)
{
    G_OBJECT_CLASS(class)->finalize = scoria_editor_finalize;
    changed_signal = g_signal_new("changed", SCORIA_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
    chosen_signal = g_signal_new("chosen", SCORIA_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
    aimed_signal = g_signal_new("aimed", SCORIA_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
    edit_signal = g_signal_new("edit", SCORIA_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void scoria_editor_init(ScoriaEditor *self)
{
    self->grip.size = 1;
    self->block = g_strdup(studio_catalog_name(0));
    for (size_t i = 0; studio_catalog_name(i); i++)
        studio_catalog_add(&self->builtins, studio_catalog_name(i), NULL, NULL);
    for (int id = 1; id <= STUDIO_MAX_BLOCK_ID; id++)
        studio_catalog_link(&self->builtins, (uint8_t)id);
}

ScoriaEditor *scoria_editor_new(ScoriaDocument *document)
{
    ScoriaEditor *self = g_object_new(SCORIA_TYPE_EDITOR, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(announce), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "jumped", G_CALLBACK(forget_places), self, G_CONNECT_SWAPPED);
    return self;
}

void scoria_editor_watch(ScoriaEditor *self, GCallback update, gpointer widget)
{
    g_signal_connect_object(self, "changed", update, widget, G_CONNECT_SWAPPED);
    ((void (*)(gpointer, ScoriaEditor *))update)(widget, self);
}
