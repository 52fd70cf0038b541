/* Where Minecraft's two editions keep textures in a pack, and how Bedrock times them. */
#pragma once

#include "pack/pack.h"

#define STUDIO_JAVA_MARKER "pack.mcmeta"
#define STUDIO_BEDROCK_MARKER "manifest.json"
#define STUDIO_BEDROCK_FLIPBOOKS "textures/flipbook_textures.json"

/* These tell a pack with no marker: by Java's folders, or by its names in a bare "textures". */
bool studio_java_is_under_assets(const StudioPack *pack);
bool studio_java_is_loose(const StudioPack *pack);

/* Fills in the pack's layers from the text of its pack.mcmeta, which may be NULL. If that cannot be
 * read, they are those of a pack with no overlays. */
bool studio_java_read_layers(StudioPack *pack, const char *mcmeta, GError **error);
void studio_java_search(const StudioPack *pack, const char *wanted, GPtrArray *candidates);

/* Fails if the text is no Bedrock manifest. Sets *title if it gives one. */
bool studio_bedrock_read_manifest(const char *manifest, char **title, GError **error);

/* Fills in the pack's flipbooks from the text of their list, which may be NULL. */
bool studio_bedrock_read_flipbooks(StudioPack *pack, const char *list, GError **error);
void studio_bedrock_search(const StudioPack *pack, const char *wanted, GPtrArray *candidates);
