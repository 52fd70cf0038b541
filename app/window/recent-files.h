/* The files that were last opened or saved, as the desktop's list has them. */
#pragma once

#include <gio/gio.h>

void scoria_recent_files_add(GFile *file);

/* Fills the menu with items for "win.open-uri", and keeps it up to date for as long as it lives. */
void scoria_recent_files_show(GMenu *menu);
