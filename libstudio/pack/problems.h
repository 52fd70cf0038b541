/* What has gone wrong so far with the images, models and definitions of nodes. Each thing is kept
 * once, however often it is met. Any thread may use the list. */
#pragma once

#include <glib.h>

typedef enum {
    STUDIO_PROBLEM_BROKEN,  /* The text is a translated message. */
    STUDIO_PROBLEM_MISSING, /* The text is the name of an image or model that no layer has. */
    STUDIO_PROBLEM_KINDS,
} StudioProblemKind;

typedef struct StudioProblems StudioProblems;

StudioProblems *studio_problems_new(void);
void studio_problems_free(StudioProblems *problems);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StudioProblems, studio_problems_free)

void studio_problems_note(StudioProblems *problems, StudioProblemKind kind, const char *text);

/* In byte order. */
GStrv studio_problems_list(StudioProblems *problems, StudioProblemKind kind);

/* A translated sentence that counts the missing names, and gives the first few. There must be one.
 */
char *studio_problems_describe_missing(const char *const *names);
