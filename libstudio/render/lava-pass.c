#include "render/lava-pass-private.h"

#include "render/gl-chunk-private.h"

enum {
    GEOMETRY_BINDING,
    LIGHT_BINDING,
};

enum {
    ARTWORK_UNIT,
    HEAT_UNIT,
};

G_STATIC_ASSERT(STUDIO_LIGHT_MASK_WORDS == 3 * 3);

static const StudioAttribute attributes[] = {
    {GEOMETRY_BINDING, 3, GL_FLOAT, offsetof(StudioLavaVertex, position)},
    {GEOMETRY_BINDING, 3, GL_FLOAT, offsetof(StudioLavaVertex, normal)},
    {GEOMETRY_BINDING, 3, GL_FLOAT, offsetof(StudioLavaVertex, direction)},
    {GEOMETRY_BINDING, 2, GL_FLOAT, offsetof(StudioLavaVertex, flow)},
    {GEOMETRY_BINDING, 1, GL_FLOAT, offsetof(StudioLavaVertex, shore)},
    {GEOMETRY_BINDING, 3, GL_FLOAT, offsetof(StudioLavaVertex, shore_slope)},
    {LIGHT_BINDING, 1, GL_FLOAT, offsetof(StudioLavaLight, base_level)},
    {LIGHT_BINDING, 3, GL_UNSIGNED_INT, offsetof(StudioLavaLight, sees[0])},
    {LIGHT_BINDING, 3, GL_UNSIGNED_INT, offsetof(StudioLavaLight, sees[3])},
    {LIGHT_BINDING, 3, GL_UNSIGNED_INT, offsetof(StudioLavaLight, sees[6])},
};

static void use_program(const StudioLavaPass *lava, const StudioPass *pass, bool far)
{
    const StudioMaterial *material = pass->frame->material;
    const StudioCrust crust = studio_material_get_crust(material);
    const char *far_defines =
        studio_material_get_artwork(material, STUDIO_ROLE_LAVA_MASK) ? "FAR MASKED" : "FAR";
    const GLuint program =
        studio_pass_use_program(pass, "lava.vert", "lava.frag", far ? far_defines : "");
    studio_pass_set_material_uniforms(pass, program);
    glUniform1f(glGetUniformLocation(program, "frame_width"),
                (float)lava->skin.content.artwork->first_frame->width);
    glUniform1f(glGetUniformLocation(program, "heat_width"),
                (float)studio_material_get_heat(material)->first_frame->width);
    glUniform2f(glGetUniformLocation(program, "crust_range"), crust.low, studio_crust_top(crust));
    glUniform1f(glGetUniformLocation(program, "emission_energy"),
                studio_material_get_emission(material));
}

static void draw_chunks(StudioLavaPass *lava, const StudioPass *pass, bool far)
{
    bool started = false;
    for (guint i = 0; i < pass->chunks->len; i++) {
        const StudioGlChunk *chunk = pass->chunks->pdata[i];
        const StudioLavaLattice *lattice = chunk->lit->lattice;
        if (lattice->patch_count == 0 || (lattice->detail == STUDIO_LAVA_FAR) != far)
            continue;
        if (!started)
            use_program(lava, pass, far);
        started = true;
        studio_patch_indices_attach(far ? &lava->far_indices : &lava->near_indices,
                                    lava->vertex_array, lattice->side, lattice->patch_count);
        glBindVertexBuffer(GEOMETRY_BINDING, chunk->lava_vertices, 0, sizeof(StudioLavaVertex));
        glBindVertexBuffer(LIGHT_BINDING, chunk->lava_light, 0, sizeof(StudioLavaLight));
        studio_patches_draw(lattice->side, 0, lattice->patch_count);
    }
}

static void bind_strip(StudioSkin *skin, GLuint unit, StudioArtwork *artwork,
                       const StudioFrame *frame)
{
    StudioSkinContent content = {.artwork = artwork, .smooth = true};
    if (studio_material_get_bool(frame->material, STUDIO_LAVA_PLAY_STRIP))
        content.frame = studio_artwork_frame_at(
            artwork, studio_material_get_loop(frame->material, STUDIO_ROLE_LAVA), frame->time);
    studio_skin_bind(skin, unit, content);
}

void studio_lava_pass_draw(StudioLavaPass *lava, const StudioPass *pass)
{
    if (!lava->vertex_array)
        lava->vertex_array = studio_vertex_array_new(attributes, G_N_ELEMENTS(attributes));
    glBindVertexArray(lava->vertex_array);
    const StudioMaterial *material = pass->frame->material;
    bind_strip(&lava->skin, ARTWORK_UNIT, studio_material_get_drawn(material, STUDIO_ROLE_LAVA),
               pass->frame);
    if (studio_material_get_artwork(material, STUDIO_ROLE_LAVA_MASK))
        bind_strip(&lava->heat, HEAT_UNIT, studio_material_get_heat(material), pass->frame);
    else
        glBindTextureUnit(HEAT_UNIT, lava->skin.texture);
    draw_chunks(lava, pass, false);
    draw_chunks(lava, pass, true);
}

void studio_lava_pass_clear(StudioLavaPass *lava)
{
    glDeleteVertexArrays(1, &lava->vertex_array);
    glDeleteBuffers(1, &lava->near_indices.buffer);
    glDeleteBuffers(1, &lava->far_indices.buffer);
    studio_skin_clear(&lava->skin);
    studio_skin_clear(&lava->heat);
}
