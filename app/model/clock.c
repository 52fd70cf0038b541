#include "model/clock.h"

struct _ScoriaClock {
    GObject parent_instance;
    bool playing, suspended;
    double time;
};

G_DEFINE_FINAL_TYPE(ScoriaClock, scoria_clock, G_TYPE_OBJECT)

enum {
    PROP_PLAYING = 1,
    PROP_SUSPENDED,
    PROP_TIME,
};

static void scoria_clock_get_property(GObject *object, guint id, GValue *value,
                                      GParamSpec *spec G_GNUC_UNUSED)
{
    const ScoriaClock *self = SCORIA_CLOCK(object);
    if (id == PROP_TIME)
        g_value_set_double(value, self->time);
    else
        g_value_set_boolean(value, id == PROP_PLAYING ? self->playing : self->suspended);
}

static void scoria_clock_set_property(GObject *object, guint id, const GValue *value,
                                      GParamSpec *spec G_GNUC_UNUSED)
{
    ScoriaClock *self = SCORIA_CLOCK(object);
    if (id == PROP_PLAYING)
        self->playing = g_value_get_boolean(value);
    else if (id == PROP_SUSPENDED)
        self->suspended = g_value_get_boolean(value);
    else
        self->time = g_value_get_double(value);
}

static void scoria_clock_class_init(ScoriaClockClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = scoria_clock_get_property;
    object_class->set_property = scoria_clock_set_property;
    const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
    g_object_class_install_property(object_class, PROP_PLAYING,
                                    g_param_spec_boolean("playing", NULL, NULL, TRUE, flags));
    g_object_class_install_property(object_class, PROP_SUSPENDED,
                                    g_param_spec_boolean("suspended", NULL, NULL, FALSE, flags));
    g_object_class_install_property(
        object_class, PROP_TIME, g_param_spec_double("time", NULL, NULL, 0, G_MAXDOUBLE, 0, flags));
}

static void scoria_clock_init(ScoriaClock *self)
{
    self->playing = true;
}

ScoriaClock *scoria_clock_new(void)
{
    return g_object_new(SCORIA_TYPE_CLOCK, NULL);
}

bool scoria_clock_is_playing(const ScoriaClock *self)
{
    return self->playing;
}

bool scoria_clock_is_suspended(const ScoriaClock *self)
{
    return self->suspended;
}

double scoria_clock_get_time(const ScoriaClock *self)
{
    return self->time;
}

void scoria_clock_set_time(ScoriaClock *self, double seconds)
{
    g_object_set(self, "time", seconds, NULL);
}
