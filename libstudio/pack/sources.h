/* Where the artist's images come from: a pack, the game under it, and any files that were chosen
 * by hand over it. */
#pragma once

#include <glib.h>

typedef enum {
    STUDIO_ORIGIN_FOUND,   /* Whatever the pack has under the name, if anything. */
    STUDIO_ORIGIN_IN_PACK, /* The pack's file at `path`. */
    STUDIO_ORIGIN_FILE,    /* The lone file at `path`. */
    STUDIO_ORIGIN_NONE,    /* Nothing, whatever the pack has. */
} StudioOriginKind;

typedef struct {
    StudioOriginKind kind;
    const char *path;
} StudioOrigin;

/* It owns all its strings. To give it to another thread, copy it. */
typedef struct {
    char *pack;          /* The path of a folder or zip, or NULL. */
    char *game;          /* The profile whose file names come first, or NULL for the pack's own. */
    char *game_folder;   /* The path of the game that lies under the pack, or NULL. */
    char *node_file;     /* The path of a file of node definitions, or NULL. */
    GHashTable *origins; /* Private: from a texture's name to its StudioOrigin. */
} StudioSources;

/* Both arguments may be NULL. */
StudioSources *studio_sources_new(const char *pack, const char *game);
StudioSources *studio_sources_copy(const StudioSources *sources);
void studio_sources_free(StudioSources *sources);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StudioSources, studio_sources_free)

/* The path is borrowed. A texture that nothing was chosen for is STUDIO_ORIGIN_FOUND. */
StudioOrigin studio_sources_get(const StudioSources *sources, const char *name);
void studio_sources_set(StudioSources *sources, const char *name, StudioOriginKind kind,
                        const char *path);

/* Changes to another pack, or with NULL to none, and forgets the files picked from the old one. */
void studio_sources_set_pack(StudioSources *sources, const char *pack);

/* Each takes a path, or NULL for none. */
void studio_sources_set_game_folder(StudioSources *sources, const char *path);
void studio_sources_set_node_file(StudioSources *sources, const char *path);

/* The names that something was chosen for, in byte order. */
GStrv studio_sources_list_chosen(const StudioSources *sources);
