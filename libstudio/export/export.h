/* Building an export, and listing what it carries. */
#pragma once

#include "export/bundle.h"
#include "export/change.h"
#include "export/exporter.h"
#include "export/preview.h"

typedef struct StudioExport {
    const StudioExporter *exporter;
    StudioFrame frame;        /* Only an export that holds a scene uses more than its material. */
    StudioFit fit;            /* For an exporter that is fitted. */
    StudioProgress *progress; /* Of any further fits that building takes; may be NULL. */
} StudioExport;

/* An array of StudioChange. */
GArray *studio_export_list_changes(const StudioExport *export);

StudioBundle *studio_export_build(const StudioExport *export, GError **error);
