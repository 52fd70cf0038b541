#include "clients/luanti/passes.h"

#include "clients/luanti/chunk.h"
#include "clients/luanti/sky.h"

/* The uniforms' locations, as the shaders give them. */
enum {
    VIEW_PROJECTION,
    SUNLIGHT,
    ZENITH,
    HORIZON,
    EYE,
    FOG,
    VEIL,
};

static const float default_range = 190;
static const float fog_start = 0.4f; /* Of the range. */

typedef struct {
    const StudioPass *pass;
    StudioLuantiSky sky;
    bool shows_sky;
    float fog_range; /* 0 if the fog touches nothing. */
} View;

/* A scene too large for Luanti's default range is seen as by a player who has raised it. */
static float fog_range(const StudioFrame *frame)
{
    const StudioBox bounds = frame->scene->world->bounds;
    const vec3s to_low = glms_vec3_abs(glms_vec3_sub(studio_box_low(bounds), frame->camera.eye));
    const vec3s to_high = glms_vec3_abs(glms_vec3_sub(studio_box_high(bounds), frame->camera.eye));
    const float farthest = glms_vec3_norm(glms_vec3_maxv(to_low, to_high));
    return farthest > fog_start * default_range ? MAX(default_range, 1.5f * farthest) : 0;
}

static View view_of(const StudioPass *pass)
{
    const StudioFrame *frame = pass->frame;
    const bool shows_sky =
        pass->channel != STUDIO_CHANNEL_LIGHT &&
        studio_scene_get_look(frame->scene, frame->material) != STUDIO_LOOK_PLAIN;
    return (View){
        .pass = pass,
        .sky = studio_luanti_sky(studio_scene_get_time_of_day(frame->scene, frame->material)),
        .shows_sky = shows_sky,
        .fog_range = shows_sky && frame->camera.ortho_height <= 0 ? fog_range(frame) : 0,
    };
}

static void use_node_program(const View *view, const char *layer)
{
    const StudioPass *pass = view->pass;
    const bool white = pass->channel == STUDIO_CHANNEL_LIGHT;
    g_autofree char *defines =
        g_strconcat(layer, view->fog_range > 0 ? " FOG" : "", white ? " WHITE" : "", NULL);
    studio_programs_use(pass->programs, "clients/luanti/node.vert", "clients/luanti/node.frag",
                        defines);
    glUniformMatrix4fv(VIEW_PROJECTION, 1, GL_FALSE, pass->view.view_projection.raw[0]);
    glUniform3fv(SUNLIGHT, 1, view->sky.sunlight.raw);
    if (view->fog_range > 0) {
        glUniform3fv(HORIZON, 1, view->sky.horizon.raw);
        glUniform3fv(EYE, 1, pass->frame->camera.eye.raw);
        glUniform2f(FOG, fog_start * view->fog_range, view->fog_range);
    }
}

static void bind_chunk(const StudioLuantiChunk *chunk, GLuint indices)
{
    glBindVertexBuffer(0, chunk->vertices, 0, sizeof(StudioLuantiVertex));
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
}

static bool may_face_eye(const StudioPass *pass, const StudioTriangleGroup *group, int index)
{
    if (index >= STUDIO_NODE_SIDES)
        return true;
    const StudioCamera *camera = &pass->frame->camera;
    const vec3s normal = studio_group_normal(index);
    return camera->ortho_height > 0 ? glms_vec3_dot(normal, pass->view.axes.forward) < 0
                                    : glms_vec3_dot(normal, camera->eye) > group->rearmost;
}

/* Draws a range of the groups of every chunk, nearest chunk first. The groups go backwards, so that
 * liquids, models and walls come before the ground that they hide. */
static void draw_groups(const View *view, const char *layer, int first, int last)
{
    const StudioPass *pass = view->pass;
    bool has_program = false;
    for (guint i = 0; i < pass->chunks->len; i++) {
        const StudioLuantiChunk *chunk = studio_luanti_chunk(pass->chunks, i);
        GLsizei counts[STUDIO_GROUP_COUNT];
        const void *offsets[STUDIO_GROUP_COUNT];
        GLsizei runs = 0;
        for (int index = last; index >= first; index--) {
            const StudioTriangleGroup *group = &chunk->mesh.groups[index];
            counts[runs] = (GLsizei)group->count;
            offsets[runs] = GSIZE_TO_POINTER(group->first * sizeof(guint32));
            runs += group->count > 0 && may_face_eye(pass, group, index);
        }
        if (runs == 0)
            continue;
        if (!has_program)
            use_node_program(view, layer);
        has_program = true;
        bind_chunk(chunk, chunk->indices);
        glMultiDrawElements(GL_TRIANGLES, counts, GL_UNSIGNED_INT, offsets, runs);
    }
}

static void draw_blended(const View *view)
{
    const GPtrArray *chunks = view->pass->chunks;
    bool has_program = false;
    for (guint i = chunks->len; i-- > 0;) {
        const StudioLuantiChunk *chunk = studio_luanti_chunk(chunks, i);
        if (chunk->blended_count == 0)
            continue;
        if (!has_program)
            use_node_program(view, "BLEND");
        has_program = true;
        bind_chunk(chunk, chunk->blended_indices);
        glDrawElements(GL_TRIANGLES, (GLsizei)chunk->blended_count, GL_UNSIGNED_INT, NULL);
    }
}

/* Only what is above the horizon: the target was cleared to the colour of the rest. */
static void draw_sky(const View *view)
{
    const GLsizei vertex_count = 36;
    const StudioPass *pass = view->pass;
    if (!view->shows_sky || pass->frame->camera.ortho_height > 0)
        return;
    studio_programs_use(pass->programs, "clients/luanti/sky.vert", "clients/luanti/sky.frag", "");
    glUniformMatrix4fv(VIEW_PROJECTION, 1, GL_FALSE, pass->view.view_projection.raw[0]);
    glUniform3fv(ZENITH, 1, view->sky.zenith.raw);
    glUniform3fv(HORIZON, 1, view->sky.horizon.raw);
    glDrawArrays(GL_TRIANGLES, 0, vertex_count);
}

/* The colour that covers the picture while the eye is in a liquid. */
static void draw_veil(const StudioPass *pass)
{
    const StudioFrame *frame = pass->frame;
    const StudioPos eye =
        studio_pos_at(glms_vec3_clamp(frame->camera.eye, -G_MAXINT16, G_MAXINT16));
    const StudioNode *node =
        studio_node_set_node(pass->nodes, studio_world_get(frame->scene->world, eye));
    if (!node || node->post_effect_color >> 24 == 0 || pass->channel == STUDIO_CHANNEL_LIGHT ||
        frame->camera.ortho_height > 0 ||
        !studio_box_contains(studio_scene_shown_box(frame->scene, frame->material), eye))
        return;
    studio_pass_use_screen_program(pass, "clients/luanti/veil.frag", "");
    glUniform1ui(VEIL, node->post_effect_color);
    studio_pass_cover_target();
}

static void make_vertex_arrays(StudioLuantiPasses *passes)
{
    static const StudioAttribute attributes[] = {
        {.size = 3, .type = GL_FLOAT, .offset = offsetof(StudioLuantiVertex, position)},
        {.size = 2, .type = GL_FLOAT, .offset = offsetof(StudioLuantiVertex, uv)},
        {.size = 2, .type = GL_UNSIGNED_INT, .offset = offsetof(StudioLuantiVertex, light)},
    };
    passes->node_vertices = studio_vertex_array_new(attributes, G_N_ELEMENTS(attributes));
    glCreateVertexArrays(1, &passes->no_vertices);
}

static void draw_scene(const StudioLuantiPasses *passes, const View *view)
{
    const vec3s behind = view->shows_sky ? view->sky.horizon : glms_vec3_zero();
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
    glClearColor(behind.r, behind.g, behind.b, 1);
    glClearDepth(0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glClearDepth(1);
    glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_GEQUAL);

    glEnable(GL_CULL_FACE);
    glBindVertexArray(passes->node_vertices);
    draw_groups(view, "OPAQUE", 0, STUDIO_GROUP_ANY_WAY);
    draw_groups(view, "CLIP", STUDIO_GROUP_CLIP, STUDIO_GROUP_CLIP);
    glDisable(GL_CULL_FACE);
    glBindVertexArray(passes->no_vertices);
    draw_sky(view);

    glEnable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glBindVertexArray(passes->node_vertices);
    draw_blended(view);

    glDisable(GL_CULL_FACE);
    glDisable(GL_DEPTH_TEST);
    glDepthFunc(GL_LESS);
    glClipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
    glBindVertexArray(passes->no_vertices);
    draw_veil(view->pass);
    glDisable(GL_BLEND);
}

void studio_luanti_passes_draw(StudioLuantiPasses *passes, const StudioPass *pass,
                               const StudioLuantiTiles *tiles, GLuint framebuffer)
{
    const StudioFrame *frame = pass->frame;
    const int samples = studio_frame_samples(frame);
    if (!passes->node_vertices)
        make_vertex_arrays(passes);
    studio_target_use(&passes->target, GL_RGBA8, true, frame->width * samples,
                      frame->height * samples);
    glBindTextureUnit(0, tiles->store.texture);
    glBindTextureUnit(1, tiles->texture);
    const View view = view_of(pass);
    draw_scene(passes, &view);

    /* Halving with a linear filter is the mean of each four samples. */
    glBlitNamedFramebuffer(passes->target.framebuffer, framebuffer, 0, 0, passes->target.width,
                           passes->target.height, 0, 0, frame->width, frame->height,
                           GL_COLOR_BUFFER_BIT, samples > 1 ? GL_LINEAR : GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, frame->width, frame->height);
}

void studio_luanti_passes_clear(StudioLuantiPasses *passes)
{
    studio_target_clear(&passes->target);
    glDeleteVertexArrays(1, &passes->node_vertices);
    glDeleteVertexArrays(1, &passes->no_vertices);
    *passes = (StudioLuantiPasses){0};
}
