/* Questions about the paths in a pack. Every path returned is borrowed. */
#pragma once

#include "pack/pack.h"

/* The sorted list's own copy of the path that these two parts make, or NULL if it has none. */
char *studio_pack_find_among(const GPtrArray *files, const char *start, const char *end);

static inline char *studio_pack_find_file(const StudioPack *pack, const char *start,
                                          const char *end)
{
    return studio_pack_find_among(pack->files, start, end);
}

/* Whether Luanti looks in the folder that holds this file. */
bool studio_pack_is_searched(const StudioPack *pack, const char *file);

/* The path under assets/minecraft/textures, or NULL if the file is not there. */
const char *studio_pack_java_path(const char *file);

/* The file's name, with no folder. */
const char *studio_pack_bare_name(const char *file);

/* Orders files by their folders alone, a parent before its subfolders, as Luanti reads them. */
int studio_pack_compare_folders(const char *left, const char *right);

/* Adds a file to a finding, unless it is NULL, is there already, or there are too many. */
void studio_pack_add_candidate(GPtrArray *candidates, char *file);
