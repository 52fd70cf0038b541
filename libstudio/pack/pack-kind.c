#include "pack/pack.h"

#include "config.h"

#include <glib/gi18n-lib.h>

static const struct {
    const char *key, *label;
} kinds[] = {
    [STUDIO_PACK_TEXTURES] = {.key = "textures", .label = N_("Luanti texture pack")},
    [STUDIO_PACK_MOD] = {.key = "mod", .label = N_("Luanti mod")},
    [STUDIO_PACK_GAME] = {.key = "game", .label = N_("Luanti game")},
    [STUDIO_PACK_JAVA] = {.key = "java", .label = N_("Minecraft Java pack")},
    [STUDIO_PACK_BEDROCK] = {.key = "bedrock", .label = N_("Minecraft Bedrock pack")},
};

const char *studio_pack_kind_key(StudioPackKind kind)
{
    return kinds[kind].key;
}

const char *studio_pack_kind_label(StudioPackKind kind)
{
    return _(kinds[kind].label);
}
