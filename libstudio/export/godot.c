/* The project and its one scene. */
#include "export/formats-private.h"

#include "base/error.h"
#include "clients/goanna/lighting.h"
#include "clients/goanna/settings.h"
#include "config.h"
#include "export/godot-materials-private.h"
#include "export/godot-mesh-private.h"
#include "export/godot-text-private.h"
#include "materials/lava/settings.h"
#include "mesh/chunk-mesh.h"

#include <glib/gi18n-lib.h>

enum {
    MOST_LAVA_FACES = 100000,
    MOST_FACES = 2000000,
    LINING_LAYER = 1 << 1, /* What lines an End sheet, and is left unlit by that sheet's lamps. */
    ALL_LAYERS = (1 << 20) - 1,
};

typedef struct {
    const StudioFrame *frame;
    StudioBundle *bundle;
    GString *resources, *nodes; /* The two halves of the scene's file. */
} Assembly;

/* The faces of the whole scene: the lava's, then two arrays for each block, the second
 * for lining. */
static GPtrArray *gather_faces(const StudioFrame *frame, GError **error)
{
    g_autoptr(GPtrArray) groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (int i = 0; i <= 2 * STUDIO_MAX_BLOCK_ID + 1; i++)
        g_ptr_array_add(groups, g_array_new(FALSE, FALSE, sizeof(StudioFace)));
    GArray *lava = groups->pdata[0];
    guint count = 0;
    for (size_t i = 0; i < frame->scene->world->chunk_count; i++) {
        StudioBox box;
        if (!studio_world_chunk_box(frame->scene->world, i, &box))
            continue;
        g_autoptr(StudioChunkMesh) mesh =
            studio_chunk_mesh_new(frame->scene, box, studio_material_makes_lava(frame->material));
        g_array_append_vals(lava, mesh->lava_faces->data, mesh->lava_faces->len);
        for (guint j = 0; j < mesh->faces->len; j++) {
            const StudioFace *face = &g_array_index(mesh->faces, StudioFace, j);
            g_array_append_vals(groups->pdata[2 * face->block + face->is_lining], face, 1);
        }
        count += mesh->faces->len;
        if (lava->len > MOST_LAVA_FACES || count > MOST_FACES) {
            studio_error_set(error, STUDIO_ERROR_TOO_LARGE,
                             _("A Godot project may have %d faces of lava and %d others at most"),
                             MOST_LAVA_FACES, MOST_FACES);
            return NULL;
        }
    }
    return g_steal_pointer(&groups);
}

static void add_mesh(const Assembly *assembly, const char *name, GString *mesh,
                     const char *material, bool casts_shadow)
{
    g_autofree char *path = g_strdup_printf("meshes/%s.tres", name);
    studio_bundle_add_text(assembly->bundle, path, mesh);
    g_string_append_printf(assembly->resources,
                           "[ext_resource type=\"ArrayMesh\" path=\"%s\" id=\"%s_mesh\"]\n"
                           "[ext_resource type=\"Material\" path=\"%s\" id=\"%s_material\"]\n",
                           path, name, material, name);
    g_string_append_printf(
        assembly->nodes,
        "\n[node name=\"%s\" type=\"MeshInstance3D\" parent=\".\"]\n"
        "mesh = ExtResource(\"%s_mesh\")\nmaterial_override = ExtResource(\"%s_material\")\n",
        name, name, name);
    studio_godot_put_int(assembly->nodes, "cast_shadow", casts_shadow);
}

static void add_meshes(const Assembly *assembly, const GPtrArray *groups)
{
    const StudioScene *scene = assembly->frame->scene;
    const GArray *lava = groups->pdata[0];
    if (lava->len > 0)
        add_mesh(assembly, "lava", studio_godot_lava_mesh_new(scene, lava), "materials/lava.tres",
                 false);
    for (guint i = 2; i < groups->len; i++) {
        const GArray *faces = groups->pdata[i];
        const StudioBlock *block = &scene->palette.blocks[i / 2];
        g_autofree char *material =
            faces->len > 0 ? studio_godot_add_block_material(assembly->bundle, block, (int)i / 2,
                                                             assembly->frame->material)
                           : NULL;
        if (!material)
            continue;
        g_autofree char *name = g_strdup_printf("block_%u%s", i / 2, i % 2 ? "_lining" : "");
        add_mesh(assembly, name, studio_godot_face_mesh_new(faces), material,
                 studio_block_stops_light(block));
        if (i % 2)
            studio_godot_put_int(assembly->nodes, "layers", LINING_LAYER);
    }
}

static void put_transform(GString *text, const StudioCamera *camera)
{
    const StudioCameraAxes axes = studio_camera_axes(camera);
    float rows[12];
    for (size_t row = 0; row < 3; row++) {
        rows[3 * row] = axes.right.raw[row];
        rows[3 * row + 1] = axes.up.raw[row];
        rows[3 * row + 2] = -axes.forward.raw[row];
        rows[9 + row] = camera->eye.raw[row];
    }
    studio_godot_put_numbers(text, "transform", "Transform3D", rows, G_N_ELEMENTS(rows));
}

static vec3s encode(vec3s linear)
{
    return studio_vec3(studio_srgb_encode(linear.x), studio_srgb_encode(linear.y),
                       studio_srgb_encode(linear.z));
}

/* Godot wants an sRGB colour of at most 1, and the rest as energy. */
static void put_light_color(GString *text, const char *color_key, const char *energy_key,
                            vec3s linear)
{
    const float energy = fmaxf(glms_vec3_max(linear), FLT_MIN);
    studio_godot_put_color(text, color_key, encode(glms_vec3_divs(linear, energy)));
    studio_godot_put_number(text, energy_key, energy);
}

static void add_light(GString *text, const StudioLight *light, int number, const StudioSky *sky)
{
    const StudioSource *source = &light->source;
    if (source->falloff == STUDIO_FALLOFF_NONE) {
        g_string_append(
            text, "\n[node name=\"sun\" type=\"DirectionalLight3D\" parent=\".\"]\nsky_mode = 1\n");
        put_transform(text, &(StudioCamera){.eye = sky->towards_sun});
    } else {
        const bool carried = source->falloff == STUDIO_FALLOFF_CAMERA;
        g_string_append_printf(text,
                               "\n[node name=\"lamp_%d\" type=\"OmniLight3D\" parent=\"%s\"]\n",
                               number, carried ? "camera" : ".");
        if (!carried)
            studio_godot_put_numbers(text, "position", "Vector3", source->position.raw, 3);
        studio_godot_put_number(text, "omni_range", source->range);
        studio_godot_put_number(text, "omni_attenuation", carried ? 1 : 1.5);
        studio_godot_put_number(text, "shadow_bias", 0.03);
        studio_godot_put_number(text, "shadow_blur", 0.5);
    }
    put_light_color(text, "light_color", "light_energy", light->color);
    studio_godot_put_number(text, "light_specular", light->highlights);
    studio_godot_put_bool(text, "shadow_enabled", source->shadows);
    if (source->spares_lining)
        studio_godot_put_int(text, "light_cull_mask", ALL_LAYERS & ~LINING_LAYER);
}

static void add_camera_and_lights(const Assembly *assembly, const StudioSky *sky)
{
    const StudioFrame *frame = assembly->frame;
    GString *text = g_string_append(assembly->nodes,
                                    "\n[node name=\"camera\" type=\"Camera3D\" parent=\".\"]\n");
    put_transform(text, &frame->camera);
    studio_godot_put_number(text, "fov", frame->camera.fov);
    if (frame->camera.ortho_height > 0) {
        studio_godot_put_int(text, "projection", 1);
        studio_godot_put_number(text, "size", frame->camera.ortho_height);
    }

    g_autoptr(StudioMaterial) steady = studio_material_copy(frame->material);
    studio_material_set(steady, &studio_lamps_flicker, 0);
    g_autoptr(GArray) lamps = studio_lamps_place(frame->scene, steady);
    StudioLighting lighting;
    studio_lighting_gather(
        &lighting, &(StudioLightingParams){frame->scene, steady, lamps, sky, frame->camera.eye});
    for (int i = 0; i < lighting.count; i++)
        add_light(text, &lighting.lights[i], i + 1, sky);
}

/* The game's exposure, ACES curve, glow and grading. The sky need only look right. */
static void put_environment(GString *text, const StudioSky *sky)
{
    if (sky->present) {
        g_string_append(text,
                        "\n[sub_resource type=\"ProceduralSkyMaterial\" id=\"sky_colors\"]\n");
        studio_godot_put_color(text, "sky_top_color", encode(sky->zenith));
        studio_godot_put_color(text, "sky_horizon_color", encode(sky->horizon));
        studio_godot_put_color(text, "ground_horizon_color", encode(sky->horizon));
        studio_godot_put_color(text, "ground_bottom_color", encode(sky->ground));
        g_string_append(text, "\n[sub_resource type=\"Sky\" id=\"sky\"]\nsky_material = "
                              "SubResource(\"sky_colors\")\n");
    }
    g_string_append(text, "\n[sub_resource type=\"Environment\" id=\"environment\"]\n"
                          "tonemap_mode = 3\ntonemap_exposure = 0.46\ntonemap_white = "
                          "4.0\nreflected_light_source = 1\n");
    if (!sky->present) {
        g_string_append(text, "background_mode = 1\nambient_light_source = 1\n");
        return;
    }
    g_string_append(
        text,
        "background_mode = 2\nsky = SubResource(\"sky\")\nambient_light_source = 2\n"
        "glow_enabled = true\nglow_intensity = 0.4\nglow_blend_mode = 2\n"
        "adjustment_enabled = true\nadjustment_contrast = 1.05\nadjustment_saturation = 1.12\n");
    put_light_color(text, "ambient_light_color", "ambient_light_energy",
                    glms_vec3_scale(sky->ambient, 0.7f));
}

static GString *project_new(const StudioExport *export)
{
    g_autofree char *title = studio_textures_fixed_title(&export->frame.material->textures);
    GString *text =
        g_string_new("config_version=5\n\n[application]\n\nrun/main_scene=\"res://main.tscn\"\n");
    studio_godot_put_string(text, "config/name", title);
    g_string_append(text, "\n[display]\n\n");
    studio_godot_put_int(text, "window/size/viewport_width", export->frame.width);
    studio_godot_put_int(text, "window/size/viewport_height", export->frame.height);
    /* Room for 64 shadows of one size. By default, lamps would lose theirs or get coarse ones. */
    g_string_append(text,
                    "\n[rendering]\n\nlights_and_shadows/positional_shadow/atlas_16_bits=false\n");
    for (int quadrant = 0; quadrant < 4; quadrant++)
        g_string_append_printf(text,
                               "lights_and_shadows/positional_shadow/atlas_quadrant_%d_subdiv=%d\n",
                               quadrant, quadrant < 3 ? 3 : 4);
    return text;
}

/* Writes the materials, and takes the settings by which the scene's lamps are placed and lit. */
static void add_settings(StudioBundle *bundle, StudioReceipt *receipt)
{
    static const StudioSetting *const for_lamps[] = {&studio_lamps_enabled, &studio_lamps_energy,
                                                     &studio_lamps_height,  &studio_lamps_spacing,
                                                     &studio_lamps_shadows, &studio_lamps_budget};
    studio_receipt_explain(receipt, &studio_lava_play_strip, _("The project runs no script"));
    studio_receipt_explain(receipt, &studio_lamps_flicker, _("The project runs no script"));
    studio_receipt_explain(receipt, &studio_lamps_bounce, _("Godot’s lamps do not bounce"));
    studio_godot_add_materials(bundle, receipt);
    for (size_t i = 0; i < G_N_ELEMENTS(for_lamps); i++)
        studio_receipt_carry(receipt, for_lamps[i], _("In the materials or the scene"));
}

void studio_rehearse_godot(const StudioExport *export G_GNUC_UNUSED, StudioReceipt *receipt)
{
    g_autoptr(StudioBundle) scratch = studio_bundle_new();
    add_settings(scratch, receipt);
}

bool studio_export_godot(const StudioExport *export, StudioBundle *bundle, GError **error)
{
    g_auto(StudioReceipt) receipt = studio_receipt_start(export->frame.material);
    add_settings(bundle, &receipt);
    StudioFrame written = export->frame;
    written.material = receipt.written;
    const StudioFrame *frame = &written;
    g_autoptr(GPtrArray) groups = gather_faces(frame, error);
    if (!groups || !studio_lamps_check(frame->scene, frame->material, error))
        return false;
    const StudioSky sky = studio_sky(studio_scene_get_look(frame->scene, frame->material));
    g_autoptr(GString) nodes =
        g_string_new("\n[node name=\"scoria\" type=\"Node3D\"]\n\n"
                     "[node name=\"environment\" type=\"WorldEnvironment\" parent=\".\"]\n"
                     "environment = SubResource(\"environment\")\n");
    const Assembly assembly = {frame, bundle, g_string_new("[gd_scene format=3]\n\n"), nodes};
    studio_godot_add_textures(bundle, frame->material);
    add_meshes(&assembly, groups);
    add_camera_and_lights(&assembly, &sky);
    put_environment(assembly.resources, &sky);
    studio_bundle_add_text(bundle, "main.tscn", g_string_append(assembly.resources, nodes->str));
    studio_bundle_add_text(bundle, "project.godot", project_new(export));
    return true;
}
