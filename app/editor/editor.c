#include "editor/editor.h"

#include "editor/stroke.h"

struct _ScoriaEditor {
    GObject parent_instance;
    ScoriaDocument *document;
    StudioPalette builtins;
    ScoriaGrip grip;
    char *block;

    ScoriaStroke stroke;
    StudioScene *before; /* The scene at the press, while the button is down. */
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
    const ScoriaTool *tool = self->grip.tool;
    const StudioBlock *block = find_block(self, self->block);
    if (block->name && (!tool->suits || tool->suits(block)))
        return block;
    return find_block(self, tool->usual_block ? tool->usual_block : studio_catalog_name(0));
}

/* Brings the editor's half of the stroke up to date, for a callback of the tool. */
static ScoriaStroke *prepare_stroke(ScoriaEditor *self)
{
    ScoriaStroke *stroke = &self->stroke;
    stroke->tool = self->grip.tool;
    stroke->brush = self->grip.brush;
    stroke->size = self->grip.size;
    stroke->block = scoria_editor_get_block(self);
    stroke->scene = self->before ? self->before : scoria_document_get_scene(self->document);
    stroke->shown =
        studio_scene_shown_box(stroke->scene, scoria_document_get_material(self->document));
    return stroke;
}

static bool is_pressed(const ScoriaEditor *self)
{
    return self->stroke.phase != SCORIA_STROKE_HOVERING;
}

static void carry_out(ScoriaEditor *self, ScoriaToolRequest request)
{
    if (request.block)
        scoria_editor_set_block(self, request.block);
    if (request.has_edit)
        g_signal_emit(self, edit_signal, 0, &request.edit);
}

bool scoria_editor_get_outline(const ScoriaEditor *self, StudioEdit *edit)
{
    *edit = scoria_stroke_get_outline(&self->stroke);
    return self->stroke.has_edit;
}

static void refresh_aim(ScoriaEditor *self)
{
    ScoriaStroke *stroke = &self->stroke;
    const bool had_edit = stroke->has_edit;
    if (!self->grip.tool->aim)
        stroke->has_edit = false;
    else if (!is_pressed(self))
        self->grip.tool->aim(prepare_stroke(self));
    if (had_edit || stroke->has_edit || stroke->has_selection)
        g_signal_emit(self, aimed_signal, 0);
}

void scoria_editor_aim(ScoriaEditor *self, const StudioRay *ray)
{
    self->stroke.has_ray = ray != NULL;
    if (ray)
        self->stroke.ray = *ray;
    if (is_pressed(self))
        carry_out(self, self->grip.tool->drag(prepare_stroke(self)));
    refresh_aim(self);
}

void scoria_editor_press(ScoriaEditor *self, const StudioRay *ray)
{
    scoria_editor_aim(self, ray);
    if (is_pressed(self) || !self->grip.tool->press)
        return;
    const ScoriaToolRequest request = self->grip.tool->press(prepare_stroke(self));
    if (is_pressed(self))
        self->before = studio_scene_copy(scoria_document_get_scene(self->document));
    carry_out(self, request);
}

static void end_stroke(ScoriaEditor *self)
{
    self->stroke.phase = SCORIA_STROKE_HOVERING;
    g_clear_pointer(&self->before, studio_scene_free);
    refresh_aim(self);
}

void scoria_editor_release(ScoriaEditor *self, bool with_control)
{
    if (is_pressed(self))
        carry_out(self, self->grip.tool->release(prepare_stroke(self), with_control));
    end_stroke(self);
}

void scoria_editor_escape(ScoriaEditor *self)
{
    ScoriaGrip grip = self->grip;
    grip.tool = scoria_tools()[0];
    if (!is_pressed(self) && !self->stroke.has_selection)
        scoria_editor_set_grip(self, grip);
    self->stroke.has_selection &= is_pressed(self);
    end_stroke(self);
    g_signal_emit(self, aimed_signal, 0);
}

bool scoria_editor_get_selection(const ScoriaEditor *self, StudioBox *box)
{
    *box = self->stroke.selection;
    return self->stroke.has_selection;
}

void scoria_editor_select(ScoriaEditor *self, StudioBox box)
{
    self->stroke.has_selection = self->grip.tool->keeps_selection;
    self->stroke.selection = box;
    g_signal_emit(self, aimed_signal, 0);
}

void scoria_editor_use_selection(ScoriaEditor *self, StudioEditKind kind, StudioPos offset)
{
    carry_out(self, scoria_stroke_use_selection(&self->stroke, kind, offset));
}

bool scoria_editor_provide_blocks(const ScoriaEditor *self, StudioPalette *palette,
                                  StudioEdit *edit, GError **error)
{
    const ScoriaTool *tool = self->grip.tool;
    if (!tool->has_block && !tool->usual_block)
        return true;
    edit->block = studio_catalog_provide(palette, scoria_editor_get_block(self)->name, error);
    return edit->block && (!tool->add_blocks || tool->add_blocks(palette, edit, error));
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
    if (self->stroke.has_selection)
        scoria_editor_select(self, self->stroke.selection);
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
    self->stroke.has_selection = false;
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
    self->grip = (ScoriaGrip){.tool = scoria_tools()[0], .size = 1};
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
