#include "settings/values.h"

/* The count if there is none. */
static int index_of(const StudioValues *values, const StudioSetting *setting)
{
    int index = 0;
    while (index < values->count && values->chosen[index].setting != setting)
        index++;
    return index;
}

const double *studio_values_find(const StudioValues *values, const StudioSetting *setting)
{
    const int index = index_of(values, setting);
    return index < values->count ? &values->chosen[index].value : NULL;
}

void studio_values_reset(StudioValues *values, const StudioSetting *setting)
{
    const int index = index_of(values, setting);
    if (index < values->count)
        values->chosen[index] = values->chosen[--values->count];
}

void studio_values_put(StudioValues *values, const StudioSetting *setting, double value)
{
    studio_values_reset(values, setting);
    values->chosen[values->count++] = (StudioChosenValue){.setting = setting, .value = value};
}

void studio_values_set(StudioValues *values, const StudioSetting *setting, double value)
{
    if (setting->follows || value != setting->initial)
        studio_values_put(values, setting, value);
    else
        studio_values_reset(values, setting);
}

void studio_values_adopt(StudioValues *values, const StudioValues *other,
                         const StudioSetting *setting)
{
    const double *value = studio_values_find(other, setting);
    if (value)
        studio_values_set(values, setting, *value);
    else
        studio_values_reset(values, setting);
}

bool studio_values_equal(const StudioValues *a, const StudioValues *b)
{
    bool equal = a->count == b->count;
    for (int i = 0; equal && i < a->count; i++) {
        const double *other = studio_values_find(b, a->chosen[i].setting);
        equal = other && *other == a->chosen[i].value;
    }
    return equal;
}
