/* How each scene or material file stood when it was last opened or saved. Any thread may use it. */
#pragma once

#include "internal.h"

typedef struct ScoriaStamps ScoriaStamps;

ScoriaStamps *scoria_stamps_new(void);
void scoria_stamps_free(ScoriaStamps *stamps);

void scoria_stamps_put(ScoriaStamps *stamps, const char *path, const StudioStamp *stamp);

/* False if nothing is known of the path. */
bool scoria_stamps_find(ScoriaStamps *stamps, const char *path, StudioStamp *stamp);

/* Whether a file that is known has changed or gone since. */
bool scoria_stamps_is_outdated(ScoriaStamps *stamps, const char *path);
