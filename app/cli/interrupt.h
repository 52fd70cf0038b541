/* Ctrl+C, SIGTERM and a closed terminal end the program at once, and leave no unfinished output. */
#pragma once

#include "base/door.h"
#include "base/progress.h"

/* Call it before any other thread starts. */
void scoria_interrupt_start(void);

/* The door to clear up, or NULL before that door is freed. */
void scoria_interrupt_set_door(StudioDoor *door);

/* For long work. It shows on a terminal, and an interruption is then a failure, with status 1. */
StudioProgress *scoria_progress(void);
