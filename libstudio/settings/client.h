/* A program through which players see the game. Each has a folder under clients/, and a line in
 * clients/list.c. The layers between here and there reach a client only through this descriptor. */
#pragma once

#include "settings/role.h"

typedef struct StudioClient {
    const char *key;
    const char *label;                    /* Untranslated. */
    const StudioSetting *const *settings; /* Ends with NULL. */

    /* What the client keeps of a role's art. It lasts as long as the artwork. */
    StudioArtwork *(*reduce)(StudioArtwork *artwork, StudioServerStrip strip,
                             const StudioMaterial *material);

    const struct StudioClientDrawing *drawing; /* render/client-drawing.h */
} StudioClient;

/* Ends with NULL. The first is the default. */
const StudioClient *const *studio_clients(void);
