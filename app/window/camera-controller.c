#include "window/camera-controller.h"

#include "widgets/dialogs.h"

#include <glib/gi18n.h>

typedef struct {
    const ScoriaHost *host;
} Controller;

static ScoriaDocument *document_of(gpointer controller)
{
    return ((Controller *)controller)->host->document;
}

SCORIA_ACTION(reset_camera)
{
    const StudioCamera camera =
        studio_scene_get_camera(scoria_document_get_scene(document_of(controller)));
    scoria_document_set_camera(document_of(controller), &camera);
}

/* Takes the index of one of the scene's saved cameras. */
SCORIA_ACTION(use_camera)
{
    const GArray *cameras = scoria_document_get_scene(document_of(controller))->cameras;
    const guint32 index = g_variant_get_uint32(parameter);
    if (index < cameras->len)
        scoria_document_set_camera(document_of(controller),
                                   &g_array_index(cameras, StudioSavedCamera, index).camera);
}

SCORIA_ACTION(name_camera)
{
    scoria_ask_for_name(((Controller *)controller)->host->window, _("Save This Camera"),
                        "win.save-camera");
}

SCORIA_ACTION(save_camera)
{
    ScoriaDocument *document = document_of(controller);
    g_autoptr(StudioScene) scene = studio_scene_copy(scoria_document_get_scene(document));
    const StudioCamera camera = scoria_document_get_camera(document);
    studio_scene_put_camera(scene, g_variant_get_string(parameter, NULL), &camera,
                            scene->cameras->len);
    g_autoptr(GError) error = NULL;
    if (studio_scene_check_cameras(scene, &error))
        scoria_document_edit_scene(document, scene, NULL);
    else
        scoria_show_error(((Controller *)controller)->host->window, _("Could Not Add"),
                          error->message);
}

SCORIA_ACTION(remove_camera)
{
    ScoriaDocument *document = document_of(controller);
    g_autoptr(StudioScene) scene = studio_scene_copy(scoria_document_get_scene(document));
    if (g_variant_get_uint32(parameter) >= scene->cameras->len)
        return;
    g_array_remove_index(scene->cameras, g_variant_get_uint32(parameter));
    scoria_document_edit_scene(document, scene, NULL);
}

void scoria_add_camera_controller(const ScoriaHost *host)
{
    static const GActionEntry entries[] = {
        {.name = "reset-camera", .activate = reset_camera},
        {.name = "camera", .activate = use_camera, .parameter_type = "u"},
        {.name = "name-camera", .activate = name_camera},
        {.name = "save-camera", .activate = save_camera, .parameter_type = "s"},
        {.name = "remove-camera", .activate = remove_camera, .parameter_type = "u"},
    };
    Controller *self = g_new(Controller, 1);
    *self = (Controller){.host = host};
    scoria_host_add_controller(host, self, g_free, entries, G_N_ELEMENTS(entries));
}
