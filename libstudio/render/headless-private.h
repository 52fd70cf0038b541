/* A guard against a race in llvmpipe, Mesa's software driver.
 *
 * Before it reads, writes or binds a texture or buffer, llvmpipe asks whether any context of the
 * same EGL display still has work queued that uses it. In Mesa 22.3 that walk, from
 * llvmpipe_flush_resource() to lp_scene_is_resource_referenced(), reads the other contexts' lists
 * while their own threads free and refill them, and follows a stale pointer. Later versions lock
 * the lists, but still read the other contexts' bound framebuffers unlocked.
 *
 * EGL gives all headless contexts one display, so on llvmpipe they must not be inside OpenGL at
 * the same moment. A window's context is on another display, and never has to wait. */
#pragma once

#include <glib.h>

/* NULL at once, unless this thread has a headless context on llvmpipe. */
GRecMutexLocker *studio_headless_take_turn(void);

/* Holds the turn until the end of the block. It opens each public function that calls OpenGL. */
#define STUDIO_TAKE_DRIVER_TURN()                                                                  \
    G_GNUC_UNUSED g_autoptr(GRecMutexLocker) driver_turn = studio_headless_take_turn()
