#include "pack/tile-frames.h"

StudioArtwork *studio_tile_cut_frames(StudioImage *image, const StudioTileAnimation *animation,
                                      GError **error)
{
    const int across = MAX(animation->width, 1);
    const int down = MAX(animation->height, 1);
    StudioArea frame = {.width = image->width, .height = image->height};
    int columns = 1;
    int rows = 1;
    if (animation->type == STUDIO_TILE_SHEET) {
        columns = MIN(across, image->width);
        rows = MIN(down, image->height);
        frame.width /= columns;
        frame.height /= rows;
    } else if (animation->type == STUDIO_TILE_VERTICAL_FRAMES) {
        const float height = (float)image->width / (float)across * (float)down;
        frame.height = (int)CLAMP(height, 1, (float)image->height);
        rows = image->height / frame.height;
    }
    if (!studio_artwork_check_frame(frame.width, frame.height, error))
        return NULL;
    if (columns == 1 && rows * frame.height == image->height)
        return studio_artwork_new_frames(image, rows);

    g_autoptr(StudioImage) strip = studio_image_new(frame.width, columns * rows * frame.height);
    for (int i = 0; i < columns * rows; i++) {
        frame.left = i % columns * frame.width;
        frame.top = i / columns * frame.height;
        studio_image_copy_area(strip, 0, i * frame.height, image, frame);
    }
    return studio_artwork_new_frames(strip, columns * rows);
}
