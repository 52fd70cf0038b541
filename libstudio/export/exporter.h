/* A format of export. Each is a file that ends in its descriptor, and a line in export/list.c. */
#pragma once

#include "base/door.h"

struct StudioBundle;  /* export/bundle.h */
struct StudioExport;  /* export/export.h */
struct StudioReceipt; /* export/receipt-private.h */

/* The texts are untranslated. An exporter is known by its address. */
typedef struct {
    const char *name; /* For --format. */
    const char *label;
    const char *purpose;     /* Whom it is for, in a sentence or two. */
    const char *name_ending; /* Follows the pack's name in the name that is suggested for it. */

    /* For an export that is one file: how its name ends, and what it may replace. Without a suffix
     * it is a folder or a zip. */
    const char *file_suffix;
    StudioOutputKind file_kind;

    /* It needs a fit (export/fit.h) first and may draw as it is built, so it needs OpenGL. What
     * players get from it is shown by export/preview.h. */
    bool is_fitted;

    /* It loses nothing, and opens again with its tuning. So writing it counts as saving. */
    bool is_lossless;

    bool (*build)(const struct StudioExport *export, struct StudioBundle *bundle, GError **error);

    /* Enters in the receipt what build() does with each setting. It must be quick. */
    void (*report)(const struct StudioExport *export, struct StudioReceipt *receipt);
} StudioExporter;

/* Ends with NULL. The first is the one that the window offers first. */
const StudioExporter *const *studio_exporters(void);

/* NULL if there is none of that name, or if the name is NULL. */
const StudioExporter *studio_exporter_find(const char *name);
