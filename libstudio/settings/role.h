/* A part that an image can play in a material, such as the lava's source strip. A role's command
 * line option, its card in the window and its place in files are all made from this. A role is
 * known by its address. */
#pragma once

#include "image/artwork.h"
#include "settings/game.h"

/* The game's own image for a role, which a pack replaces. */
typedef struct {
    int frames;
    double loop_seconds; /* How long any strip lasts, whatever its number of frames. */
} StudioServerStrip;

/* The texts are untranslated. */
typedef struct StudioRole StudioRole;
struct StudioRole {
    /* Its name in the texture library and in files, and its group in data/texture-names.ini. With
     * hyphens for underscores it is also its option. */
    const char *key;
    const char *label;
    const char *help;         /* Of its option. */
    const char *use;          /* What the client reads from the image. */
    const StudioGroup *group; /* Where its card stands. */

    /* A regular expression for the names of files that suggest the role, in any case. Where several
     * roles match, the longest match wins. */
    const char *file_names;

    /* Built-in art by name, ending with NULL. A new material has the first. An optional role has
     * none, and while it is empty the role that it goes with stands in for it. */
    const char *const *builtin;
    const StudioRole *goes_with; /* New art for that role makes this one's obsolete; or NULL. */

    StudioServerStrip (*server_strip)(const StudioProfile *game);

    /* For an image that no client reads, such as a painted mask: makes what is drawn from it. */
    const StudioDerivation *beyond_client;

    /* While the role has only built-in art, a block's own texture shows instead. */
    bool yields_to_blocks;

    /* A file holds even the built-in art. Leave this off in a new role, so that files which do not
     * use the role still open in earlier releases. */
    bool always_stored;
};
