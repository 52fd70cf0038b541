/* Lists of descriptors: arrays of pointers that end with NULL. */
#pragma once

#include <stddef.h>

/* Such a list, written in place: STUDIO_LIST(StudioRole, &first_role, &second_role). */
#define STUDIO_LIST(Type, ...) ((const Type *const[]){__VA_ARGS__, NULL})

/* A loop in which `item` is a pointer to each `const Type` of a list in turn. */
#define STUDIO_EACH(Type, item, list)                                                              \
    for (const Type *const *item##_place = (list), *item; (item = *item##_place); item##_place++)
