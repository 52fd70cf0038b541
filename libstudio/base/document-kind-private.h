/* Tells Scoria's documents by their contents, whatever they are called. */
#pragma once

#include "base/door.h"

/* A scene, a schematic or a material; else STUDIO_OUTPUT_FILE. */
StudioOutputKind studio_document_kind(const char *path);
