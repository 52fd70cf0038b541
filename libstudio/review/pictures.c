#include "review/pictures.h"

#include "render/flat-view.h"

enum {
    BACKDROP = 0x161618,
    SHEET_COLUMNS = 4,
    SHEET_ROWS = 2,
    SHEET_GAP = 4,
};

static StudioImage *show_blank(StudioCheck *check)
{
    g_clear_pointer(&check->picture, studio_image_unref);
    check->picture = studio_image_new_filled(STUDIO_CHECK_WIDTH, STUDIO_CHECK_HEIGHT, BACKDROP);
    return check->picture;
}

void studio_check_show_frames(StudioCheck *check, const StudioArtwork *artwork)
{
    StudioImage *picture = show_blank(check);
    const int cell = STUDIO_CHECK_WIDTH / SHEET_COLUMNS;
    const int shown = MIN(artwork->frame_count, SHEET_COLUMNS * SHEET_ROWS);
    for (int i = 0; i < shown; i++) {
        g_autoptr(StudioImage) frame =
            studio_artwork_picture(artwork, (StudioMoment){i * artwork->frame_count / shown},
                                   cell - SHEET_GAP, cell - SHEET_GAP);
        studio_image_lay(picture, frame, i % SHEET_COLUMNS * cell + SHEET_GAP / 2,
                         (STUDIO_CHECK_HEIGHT - SHEET_ROWS * cell) / 2 + i / SHEET_COLUMNS * cell);
    }
}

void studio_check_show_repeated(StudioCheck *check, const StudioArtwork *artwork)
{
    StudioImage *picture = show_blank(check);
    studio_flat_view_lay(picture, 0, picture->width, artwork, (StudioMoment){0}, true);
}

void studio_check_show_pair(StudioCheck *check, const StudioImage *left, const StudioImage *right)
{
    StudioImage *picture = show_blank(check);
    const int top = (STUDIO_CHECK_HEIGHT - left->height) / 2;
    studio_image_lay(picture, left, SHEET_GAP, top);
    studio_image_lay(picture, right, STUDIO_CHECK_WIDTH / 2 + SHEET_GAP, top);
}

StudioImage *studio_check_draw_tile(const StudioArtwork *artwork)
{
    return studio_artwork_picture(artwork, (StudioMoment){0}, STUDIO_CHECK_TILE_SIDE,
                                  STUDIO_CHECK_TILE_SIDE);
}

void studio_check_show_halves(StudioCheck *check, const StudioImage *left, const StudioImage *right)
{
    g_clear_pointer(&check->picture, studio_image_unref);
    check->picture = studio_image_copy_rows(left, 0, left->height);
    const int middle = left->width / 2;
    for (int y = 0; y < left->height; y++) {
        for (int x = middle; x < left->width; x++)
            studio_image_set(check->picture, x, y, studio_image_get(right, x, y));
        studio_image_set(check->picture, middle, y, studio_pixel_from_rgb(0xffffff));
    }
}
