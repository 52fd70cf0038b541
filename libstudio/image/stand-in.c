#include "image/stand-in.h"

#include <pthread.h>

enum {
    SIDE = 16,
    GROUND_RGB = 0xa8a8a8,
    MARK_RGB = 0x6c6c6c,
};

/* clang-format off */
static const char drawing[SIDE][SIDE + 1] = {
    "################",
    "#              #",
    "#              #",
    "#     ####     #",
    "#    ##  ##    #",
    "#    ##  ##    #",
    "#        ##    #",
    "#       ##     #",
    "#      ##      #",
    "#      ##      #",
    "#              #",
    "#      ##      #",
    "#      ##      #",
    "#              #",
    "#              #",
    "################",
};
/* clang-format on */

static StudioArtwork *stand_in, *blank;

static void paint(void)
{
    g_autoptr(StudioImage) image = studio_image_new(SIDE, SIDE);
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            studio_image_set(image, x, y,
                             studio_pixel_from_rgb(drawing[y][x] == '#' ? MARK_RGB : GROUND_RGB));
    stand_in = studio_artwork_new_unsaved(image);
    g_autoptr(StudioImage) nothing = studio_image_new(1, 1);
    blank = studio_artwork_new_unsaved(nothing);
}

static pthread_once_t once = PTHREAD_ONCE_INIT;

StudioArtwork *studio_stand_in_art(void)
{
    pthread_once(&once, paint);
    return stand_in;
}

StudioArtwork *studio_blank_art(void)
{
    pthread_once(&once, paint);
    return blank;
}
