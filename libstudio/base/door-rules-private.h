/* What an output may replace. Nothing here changes the disk. */
#pragma once

#include "base/door.h"
#include "base/staging-private.h"
#include "base/written-files-private.h"

typedef struct {
    char *path;
    StudioOutputKind kind;
    char *signature;    /* "kind/variant", as in the list of written files. */
    GHashTable *inputs; /* The set of their resolved paths, and of their "device:inode". */
    GPtrArray *folders; /* The resolved paths of folders in which nothing may be written. */
    GPtrArray *images;  /* The paths of the open pack's other images. */
    GTree *names;       /* The set of the folder's files. */
    StudioStamp stamp;  /* How the named file is expected to stand, if `has_stamp`. */
    bool has_stamp;
    bool allowed; /* Whether the user has agreed to replacing files. */
} StudioRules;

void studio_rules_init(StudioRules *rules, const char *path, StudioOutputKind kind);
void studio_rules_clear(StudioRules *rules);
void studio_rules_set_variant(StudioRules *rules, const char *variant);
void studio_rules_add_input(StudioRules *rules, const char *path);
bool studio_rules_are_for_folder(const StudioRules *rules);

/* `staging` holds the folder's new files, and is NULL until they have been made. */
bool studio_rules_check(const StudioRules *rules, StudioWrittenFiles *written,
                        const StudioStaging *staging, GError **error);

/* The names of the frames that an earlier, longer recording would leave behind. */
GPtrArray *studio_rules_list_surplus(const StudioRules *rules, StudioWrittenFiles *written);
