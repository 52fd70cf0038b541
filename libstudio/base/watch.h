/* Tells whether files have changed, by asking the system about each. Any thread may use a watch. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct StudioWatch StudioWatch;

StudioWatch *studio_watch_new(void);
void studio_watch_free(StudioWatch *watch);

/* Notes how a file or folder stands now, or that it is absent. Call it before reading, so that no
 * change can slip between the two. A NULL watch is ignored. */
void studio_watch_add(StudioWatch *watch, const char *path);

/* 0 if all is as it was noted; else a number that stays the same until the next change. Folders,
 * which show files that come and go, can be many, and are asked about only on request. */
guint64 studio_watch_poll(const StudioWatch *watch, bool with_folders);

/* The folders in which any change would show, for file monitors; the caller frees the list. NULL if
 * one could pass unreported, as on a network share or through Flatpak's document portal; then only
 * polling will do. */
GStrv studio_watch_list_folders(const StudioWatch *watch);

bool studio_watch_is_empty(const StudioWatch *watch);

/* Whether the path leads to one of the files. */
bool studio_watch_has(const StudioWatch *watch, const char *path);
