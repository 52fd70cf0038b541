/* Compares the document with a file. */
#pragma once

#include "jobs/jobs.h"
#include "model/comparison.h"

/* Reads a strip, a pack or a material in the background, and pins it. */
void scoria_rival_file_open(ScoriaComparison *comparison, const ScoriaDocument *document,
                            ScoriaJobs *jobs, const char *path);
