#include "render/block-look.h"

#include "render/material-drawing.h"

enum {
    CLEAR_ALPHA = 160, /* For a block that is not opaque and has only a flat colour. */
};

/* Of a block at the highest light level, which is as bright as Goanna's lava. */
static const float full_glow = 4.8f;

static bool is_grey(const StudioImage *image)
{
    for (size_t i = 0; i < studio_image_area(image); i++)
        if (image->pixels[i].r != image->pixels[i].g || image->pixels[i].g != image->pixels[i].b)
            return false;
    return true;
}

static StudioImage *tinted_copy(const StudioImage *image, StudioPixel tint)
{
    StudioImage *tinted = studio_image_new(image->width, image->height);
    for (size_t i = 0; i < studio_image_area(image); i++) {
        const StudioPixel grey = image->pixels[i];
        tinted->pixels[i] = studio_pixel_mix((StudioPixel){0}, tint, (float)grey.r / UINT8_MAX);
        tinted->pixels[i].a = grey.a;
    }
    return tinted;
}

StudioImage *studio_texture_content_draw(const StudioTextureContent *content)
{
    if (!content->artwork) {
        StudioImage *flat = studio_image_new(1, 1);
        studio_image_set(flat, 0, 0, content->color);
        return flat;
    }
    g_autoptr(StudioImage) frame =
        content->frame == 0 ? studio_image_ref(content->artwork->first_frame)
                            : studio_artwork_copy_frame(content->artwork, content->frame);
    /* Halving drops only the finest mip levels, so the rest are as they would have been. */
    while (content->most_texels > 0 && studio_image_area(frame) > content->most_texels) {
        g_autoptr(StudioImage) larger = frame;
        frame = studio_image_halve(larger);
    }
    return content->tints_grey && is_grey(frame) ? tinted_copy(frame, content->color)
                                                 : g_steal_pointer(&frame);
}

static bool is_clay(const StudioBlock *block, const StudioMaterial *material)
{
    return studio_material_get_bool(material, &studio_view_clay) && studio_block_is_solid(block);
}

static double loop_seconds(const StudioBlock *block, const StudioMaterial *material)
{
    const StudioMaterialKind *kind = studio_block_kind(block);
    return kind ? studio_material_get_loop(material, kind->roles[0]) : STUDIO_BLOCK_LOOP_SECONDS;
}

StudioTextureContent studio_block_texture(const StudioBlock *block, const StudioMaterial *material,
                                          StudioSide side, double time)
{
    if (is_clay(block, material))
        return (StudioTextureContent){.color = studio_pixel_from_rgb(STUDIO_CLAY_COLOR)};

    StudioTextureContent content = {
        .artwork = studio_block_artwork(block, material),
        .color = studio_pixel_from_rgb(block->color),
        .tints_grey = studio_block_is_liquid(block) && !studio_block_kind(block),
    };
    content.color.a = block->opaque ? UINT8_MAX : CLEAR_ALPHA;
    if (content.artwork)
        content.frame =
            studio_artwork_frame_at(content.artwork, loop_seconds(block, material), time);
    const StudioMaterialDrawing *drawing = studio_block_drawing(block);
    if (drawing->adjust_texture)
        drawing->adjust_texture(&content, material, side, time);
    return content;
}

int studio_block_light_level(const StudioBlock *block, const StudioMaterial *material)
{
    const StudioMaterialKind *kind = studio_block_kind(block);
    return kind && kind->blocks->light_level
               ? studio_material_get_int(material, kind->blocks->light_level)
               : block->light;
}

float studio_block_glow(const StudioBlock *block, const StudioMaterial *material)
{
    const int level = is_clay(block, material) ? 0 : studio_block_light_level(block, material);
    return studio_emission_energy(full_glow, level);
}
