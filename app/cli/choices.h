/* The names that some options accept, taken from the library's lists. Help, refusals and the
 * shell's completion all get them here. */
#pragma once

#include <glib.h>

/* For an option such as "--format". It is empty if the option takes no names. */
GStrv scoria_choices_list(const char *option);

/* The same as "a, b, c", with `last_joint` in place of the last comma. */
char *scoria_choices_join(const char *option, const char *last_joint);
