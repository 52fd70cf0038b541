/* Godot's text resources and scenes. */
#pragma once

#include "image/artwork.h"
#include "image/color.h"

/* Each of these appends a line "KEY = VALUE". */
void studio_godot_put_number(GString *text, const char *key, double value);
void studio_godot_put_int(GString *text, const char *key, gint64 value);
void studio_godot_put_bool(GString *text, const char *key, bool value);
void studio_godot_put_color(GString *text, const char *key, vec3s srgb);
void studio_godot_put_string(GString *text, const char *key, const char *value);

/* `type` is such as "Vector2". */
void studio_godot_put_numbers(GString *text, const char *key, const char *type, const float *values,
                              size_t count);

/* These append a value alone. */
void studio_godot_append_numbers(GString *text, const char *type, const float *values,
                                 size_t count);
void studio_godot_append_bytes(GString *text, const void *data, size_t size);

/* A texture that needs no importing, with Goanna's mip chain: a Texture2DArray of all the frames
 * in playing order, or an ImageTexture of the first. */
GString *studio_godot_texture_new(const StudioArtwork *artwork, bool all_frames);
