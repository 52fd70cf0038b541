#include "image/modifiers/list-private.h"

#include "base/each.h"

/* colors.c */
extern const StudioModifier studio_brighten_modifier, studio_colorize_modifier,
    studio_contrast_modifier, studio_invert_modifier, studio_makealpha_modifier,
    studio_multiply_modifier, studio_noalpha_modifier, studio_opacity_modifier,
    studio_screen_modifier;
/* hsl.c */
extern const StudioModifier studio_colorizehsl_modifier, studio_hsl_modifier;
/* layers.c */
extern const StudioModifier studio_combine_modifier, studio_fill_modifier,
    studio_hardlight_modifier, studio_lowpart_modifier, studio_mask_modifier,
    studio_overlay_modifier, studio_png_modifier;
/* shapes.c */
extern const StudioModifier studio_resize_modifier, studio_sheet_modifier,
    studio_transform_modifier, studio_verticalframe_modifier;

static const StudioModifier *const modifiers[] = {
    &studio_brighten_modifier,
    &studio_colorize_modifier,
    &studio_colorizehsl_modifier,
    &studio_combine_modifier,
    &studio_contrast_modifier,
    &studio_fill_modifier,
    &studio_hardlight_modifier,
    &studio_hsl_modifier,
    &studio_invert_modifier,
    &studio_lowpart_modifier,
    &studio_makealpha_modifier,
    &studio_mask_modifier,
    &studio_multiply_modifier,
    &studio_noalpha_modifier,
    &studio_opacity_modifier,
    &studio_overlay_modifier,
    &studio_png_modifier,
    &studio_resize_modifier,
    &studio_screen_modifier,
    &studio_sheet_modifier,
    &studio_transform_modifier,
    &studio_verticalframe_modifier,
    NULL,
};

const StudioModifier *studio_modifier_find(const char *text)
{
    STUDIO_EACH (StudioModifier, modifier, modifiers)
        if (g_str_has_prefix(text, modifier->keyword))
            return modifier;
    return NULL;
}
