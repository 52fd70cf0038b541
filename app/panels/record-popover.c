#include "panels/record-popover.h"

#include "config.h"

struct _ScoriaRecordPopover {
    GtkPopover parent_instance;

    /* From the template. */
    GtkToggleButton *still, *webp, *gif;
    GtkSpinButton *width, *height, *seconds, *fps;
    GtkCheckButton *supersample, *turntable, *loop;
};

G_DEFINE_FINAL_TYPE(ScoriaRecordPopover, scoria_record_popover, GTK_TYPE_POPOVER)

/* Takes in what has been typed but not yet entered. */
static double value_of(GtkSpinButton *button)
{
    gtk_spin_button_update(button);
    return gtk_spin_button_get_value(button);
}

ScoriaRecordChoices scoria_record_popover_get_choices(ScoriaRecordPopover *self)
{
    StudioClipFormat format = STUDIO_CLIP_FRAMES;
    if (gtk_toggle_button_get_active(self->webp))
        format = STUDIO_CLIP_WEBP;
    else if (gtk_toggle_button_get_active(self->gif))
        format = STUDIO_CLIP_GIF;
    return (ScoriaRecordChoices){
        .still = gtk_toggle_button_get_active(self->still),
        .clip =
            {
                .format = format,
                .seconds = value_of(self->seconds),
                .fps = (int)value_of(self->fps),
                .turntable = gtk_check_button_get_active(self->turntable),
                .loop = gtk_check_button_get_active(self->loop),
            },
        .width = (int)value_of(self->width),
        .height = (int)value_of(self->height),
        .supersample = gtk_check_button_get_active(self->supersample),
    };
}

static void limit_rate(ScoriaRecordPopover *self)
{
    const bool gif = gtk_toggle_button_get_active(self->gif);
    gtk_spin_button_set_range(self->fps, 1, gif ? STUDIO_GIF_MAX_FPS : STUDIO_CLIP_MAX_FPS);
}

static void scoria_record_popover_class_init(ScoriaRecordPopoverClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                RESOURCE_PREFIX "/ui/record-popover.ui");
    gtk_widget_class_bind_template_child(widget_class, ScoriaRecordPopover, still);
    gtk_widget_class_bind_template_child(widget_class, ScoriaRecordPopover, webp);
    gtk_widget_class_bind_template_child(widget_class, ScoriaRecordPopover, gif);
    gtk_widget_class_bind_template_child(widget_class, ScoriaRecordPopover, width);
    gtk_widget_class_bind_template_child(widget_class, ScoriaRecordPopover, height);
    gtk_widget_class_bind_template_child(widget_class, ScoriaRecordPopover, seconds);
    gtk_widget_class_bind_template_child(widget_class, ScoriaRecordPopover, fps);
    gtk_widget_class_bind_template_child(widget_class, ScoriaRecordPopover, supersample);
    gtk_widget_class_bind_template_child(widget_class, ScoriaRecordPopover, turntable);
    gtk_widget_class_bind_template_child(widget_class, ScoriaRecordPopover, loop);
    gtk_widget_class_bind_template_callback(widget_class, limit_rate);
}

static void set_up(GtkSpinButton *button, double least, double most, double step, double value)
{
    gtk_spin_button_set_range(button, least, most);
    gtk_spin_button_set_increments(button, step, 10 * step);
    gtk_spin_button_set_value(button, value);
}

static void scoria_record_popover_init(ScoriaRecordPopover *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    set_up(self->width, 1, STUDIO_FRAME_MAX_SIDE, 16, 1280);
    set_up(self->height, 1, STUDIO_FRAME_MAX_SIDE, 10, 800);
    set_up(self->seconds, 0.1, STUDIO_CLIP_MAX_SECONDS, 1, 4);
    set_up(self->fps, 1, STUDIO_CLIP_MAX_FPS, 1, 25);
}
