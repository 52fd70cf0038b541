#include "commands.h"
#include "internal.h"
#include "sandbox-access.h"

#include <glib/gi18n.h>

typedef struct {
    const StudioArtwork *artwork;
    double loop_seconds;
    GStrv warnings;
} Findings;

static void clear_findings(Findings *findings)
{
    g_strfreev(findings->warnings);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Findings, clear_findings)

static Findings examine(StudioLibrary *library, const StudioRole *role)
{
    const StudioArtwork *artwork = studio_library_get(library, role->key)->artwork;
    g_autoptr(StudioMaterial) material = studio_material_new();
    studio_material_use_library(material, library);
    g_autoptr(GStrvBuilder) warnings = g_strv_builder_new();
    g_auto(GStrv) on_art = studio_role_list_warnings(role, artwork);
    g_strv_builder_addv(warnings, (const char **)on_art);
    if (studio_library_get(library, role->key)->note)
        g_strv_builder_add(warnings, studio_library_get(library, role->key)->note);
    if (library->pack && studio_pack_get_finding(library->pack, role->key)->remark)
        g_strv_builder_add(warnings, studio_pack_get_finding(library->pack, role->key)->remark);
    return (Findings){
        .artwork = artwork,
        .loop_seconds = artwork->animation ? studio_animation_seconds(artwork->animation)
                                           : studio_material_get_loop(material, role),
        .warnings = g_strv_builder_end(warnings),
    };
}

static void set_path(JsonObject *object, const char *key, const char *path)
{
    g_autofree char *shown = path ? g_filename_display_name(path) : NULL;
    json_object_set_string_member(object, key, shown);
}

/* Scripts read the main material's keys for any image, so all art has those besides its own. */
static void add_numbers(const StudioRole *role, const StudioArtwork *artwork, JsonObject *result)
{
    studio_role_get_figures(studio_main_role())->add_numbers(artwork, result);
    if (role != studio_main_role() && studio_role_get_figures(role)->add_numbers)
        studio_role_get_figures(role)->add_numbers(artwork, result);
}

static JsonObject *describe(StudioLibrary *library, const StudioRole *role)
{
    g_auto(Findings) findings = examine(library, role);
    const StudioArtwork *artwork = findings.artwork;
    JsonArray *warnings = json_array_new();
    for (char **warning = findings.warnings; *warning; warning++)
        json_array_add_string_element(warnings, *warning);

    JsonObject *result = json_object_new();
    if (library->pack)
        set_path(result, "path", studio_library_get(library, role->key)->path);
    json_object_set_int_member(result, "frames", artwork->frame_count);
    json_object_set_int_member(result, "frame_width", artwork->first_frame->width);
    json_object_set_int_member(result, "frame_height", artwork->first_frame->height);
    json_object_set_double_member(result, "loop_seconds", findings.loop_seconds);
    add_numbers(role, artwork, result);
    json_object_set_array_member(result, "warnings", warnings);
    return result;
}

static JsonArray *describe_lavas(const StudioPack *pack)
{
    JsonArray *list = json_array_new();
    for (guint i = 0; i < pack->lavas->len; i++) {
        const StudioLava *lava = &g_array_index(pack->lavas, StudioLava, i);
        JsonObject *entry = json_object_new();
        set_path(entry, "source", lava->source);
        set_path(entry, "flowing", lava->flowing);
        json_object_set_string_member(entry, "game", lava->game);
        json_array_add_object_element(list, entry);
    }
    return list;
}

static JsonObject *describe_pack(StudioLibrary *library)
{
    JsonObject *result = json_object_new();
    json_object_set_string_member(result, "title", library->pack->title);
    json_object_set_string_member(result, "profile", library->pack->game);
    json_object_set_string_member(result, "kind", studio_pack_kind_key(library->pack->kind));
    json_object_set_array_member(result, "lavas", describe_lavas(library->pack));
    STUDIO_EACH (StudioMaterialKind, kind, studio_material_kinds()) {
        const StudioRole *role = kind->roles[0];
        json_object_set_object_member(
            result, role->key,
            studio_library_get(library, role->key)->artwork ? describe(library, role) : NULL);
    }
    return result;
}

static void print_artwork(StudioLibrary *library, const StudioRole *role, const char *indent)
{
    g_auto(Findings) findings = examine(library, role);
    const StudioArtwork *artwork = findings.artwork;
    scoria_print(_("%sFrames: %d of %d×%d, in a loop of %g s\n"), indent, artwork->frame_count,
                 artwork->first_frame->width, artwork->first_frame->height, findings.loop_seconds);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    if (studio_role_get_figures(role)->add_lines)
        studio_role_get_figures(role)->add_lines(artwork, builder);
    g_auto(GStrv) lines = g_strv_builder_end(builder);
    for (char **line = lines; *line; line++)
        scoria_print("%s%s\n", indent, *line);
    for (char **warning = findings.warnings; *warning; warning++)
        scoria_print(_("%sWarning: %s\n"), indent, *warning);
}

static void print_pack(StudioLibrary *library)
{
    scoria_print(_("%s: %s, game profile %s\n"), library->pack->title,
                 studio_pack_kind_label(library->pack->kind), library->pack->game);
    STUDIO_EACH (StudioMaterialKind, kind, studio_material_kinds()) {
        const StudioRole *role = kind->roles[0];
        g_autofree char *absence = studio_library_explain_absence(library, role->key);
        if (absence) {
            scoria_print("%s\n", absence);
            if (studio_pack_get_finding(library->pack, role->key)->remark)
                scoria_print(_("%sWarning: %s\n"), "  ",
                             studio_pack_get_finding(library->pack, role->key)->remark);
            continue;
        }
        scoria_print("%s: %s\n", _(role->label), studio_library_get(library, role->key)->path);
        print_artwork(library, role, "  ");
    }
}

/* The role that a lone image is named like, if anything is measured in that role's art. */
static const StudioRole *role_of_image(const char *path)
{
    const StudioRole *role = studio_role_assume(path);
    return studio_role_get_figures(role)->add_lines ? role : studio_main_role();
}

static StudioLibrary *load(const char *path)
{
    g_autoptr(StudioSources) sources =
        studio_sources_new(studio_tree_is_at(path) ? path : NULL, NULL);
    STUDIO_EACH (StudioRole, role, studio_roles())
        if (role->goes_with)
            studio_sources_set(sources, role->key, STUDIO_ORIGIN_NONE, NULL);
    if (!sources->pack)
        studio_sources_set(sources, role_of_image(path)->key, STUDIO_ORIGIN_FILE, path);
    return studio_library_open(sources, NULL);
}

bool scoria_command_inspect(ScoriaCall *call, GError **error)
{
    gboolean as_json = FALSE;
    const GOptionEntry options[] = {
        {
            .long_name = "json",
            .arg = G_OPTION_ARG_NONE,
            .arg_data = &as_json,
            .description = N_("Print JSON"),
        },
        G_OPTION_ENTRY_NULL,
    };
    if (!scoria_call_parse(call, options, 1, error) ||
        !scoria_check_sandbox_access(call, NULL, 0, error))
        return false;
    g_autoptr(StudioLibrary) library = load(call->words[1]);
    if (!studio_textures_check(&(StudioTextures){.library = library}, error))
        return false;

    g_autofree char *absence = studio_library_explain_absence(library, studio_main_role()->key);
    if (as_json) {
        g_autoptr(JsonObject) result = library->pack
                                           ? describe_pack(library)
                                           : describe(library, role_of_image(call->words[1]));
        scoria_print_json(result);
        if (absence)
            scoria_message(absence);
    } else if (library->pack) {
        print_pack(library);
    } else {
        print_artwork(library, role_of_image(call->words[1]), "");
    }
    return true;
}
