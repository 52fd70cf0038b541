/* Godot's text resources and scenes. */
#pragma once

#include "export/receipt-private.h"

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

/* Starts a ShaderMaterial, up to its first uniform. `texture` is ExtResource("texture"). */
GString *studio_godot_material_new(const char *shader, const char *texture_type,
                                   const char *texture);

/* Sets a setting's own uniform, and reports it as carried for this reason. */
void studio_godot_put_setting(GString *text, StudioReceipt *receipt, const StudioSetting *setting,
                              const char *reason);

/* The same for the uniforms that Goanna's lava shader and ours have in common. */
void studio_godot_put_lava_uniforms(GString *text, StudioReceipt *receipt, const char *reason);

/* A texture that needs no importing, with the game's mip chain: a Texture2DArray of all the frames
 * in playing order, or an ImageTexture of the first. */
GString *studio_godot_texture_new(const StudioArtwork *artwork, bool all_frames);
