// The Nether and End sheets, after Goanna's design. Pure functions, in the part of GLSL that
// Godot's shading language shares. Every motion is a whole multiple of `phase`, so it repeats each
// minute with no jump.

#include "hash.glsl"

// The world axes that span a sheet, then its normal.
mat3 portal_axes(vec3 normal)
{
    vec3 size = abs(normal);
    vec3 across = size.x > 0.5 ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0);
    vec3 along = size.y > 0.5 ? vec3(0.0, 0.0, 1.0) : vec3(0.0, 1.0, 0.0);
    return mat3(across, along, normal);
}

float portal_noise(vec2 point)
{
    vec2 cell = floor(point);
    vec2 blend = smoothstep(0.0, 1.0, point - cell);
    return mix(mix(hash(cell).x, hash(cell + vec2(1.0, 0.0)).x, blend.x),
               mix(hash(cell + vec2(0.0, 1.0)).x, hash(cell + 1.0).x, blend.x), blend.y);
}

struct NetherField {
    vec2 warp; // Also bends what is seen through the sheet.
    float veil;
    float ribbon;
    float rim;
};

// `frame_distance` is to the nearest edge of this node that touches a full opaque cube, else 1.
NetherField nether_field(vec2 point, float frame_distance, float phase)
{
    vec2 orbit = vec2(cos(3.0 * phase), sin(3.0 * phase));
    vec2 warp =
        vec2(portal_noise(0.8 * point + orbit), portal_noise(0.8 * point - orbit + 13.7)) - 0.5;
    vec2 warped = point + 1.4 * warp;
    float veil = portal_noise(2.4 * warped + 0.6 * orbit);
    float wave = 0.5 + 0.5 * sin(5.0 * warped.y + 2.0 * warped.x + 6.0 * veil - 12.0 * phase);
    float cubed = wave * wave * wave;
    float pulse = 0.75 + 0.25 * sin(18.0 * phase + 1.5 * point.y + 2.0 * veil);
    return NetherField(warp, veil, cubed * cubed * wave,
                       pulse * exp(-frame_distance * (14.0 + 3.0 * pulse)));
}

vec3 nether_color(NetherField field, vec3 artwork_color, float artwork_share, float rim_strength)
{
    vec3 veil = mix(vec3(0.045, 0.003, 0.14), vec3(0.29, 0.025, 0.57), field.veil);
    return mix(veil, artwork_color, artwork_share) + 0.24 * field.ribbon * vec3(0.40, 0.065, 0.95) +
           rim_strength * field.rim * vec3(0.85, 0.20, 1.65);
}

// How far the view through the sheet is pushed, along the sheet's own axes, in screens.
vec2 nether_bend(NetherField field, float alpha, float refraction)
{
    return field.warp * refraction * (1.0 - 0.6 * field.rim) * smoothstep(0.0, 0.2, alpha);
}

// The starfield takes eight sines and eight exponentials a pixel. These stand-ins are within 0.002
// and 0.009 of them, and far cheaper for the software driver.
float sine_of_turns(float turns)
{
    float centred = 0.5 - fract(turns);
    float arch = centred * (8.0 - 16.0 * abs(centred));
    return arch * (0.775 + 0.225 * abs(arch));
}

float decay(float amount)
{
    float left = max(0.0, 1.0 - amount / 32.0);
    for (int i = 0; i < 5; i++)
        left *= left;
    return left;
}

// One plane of stars: at most one in each square of `grid`, which a pixel covers `footprint` of.
vec3 end_stars(vec2 grid, float footprint, float layer, float phase)
{
    vec2 seed = hash(floor(grid) + 17.0 * layer);
    float reach = length(fract(grid) - (0.18 + 0.64 * seed));
    float radius = mix(0.024, 0.075, seed.x * seed.x);
    // A star smaller than a pixel is spread over it and dimmed to match, and a plane whose squares
    // are that small fades out. Without both, distant stars would glitter.
    float disc =
        1.0 - smoothstep(max(0.0, radius - 0.5 * footprint), radius + 0.5 * footprint, reach);
    float star =
        step(0.48, seed.y) * disc * min(1.0, 4.0 * radius * radius / (footprint * footprint));
    float halo = step(0.9, seed.y) * 0.075 * decay(reach * reach / 0.018);
    float resolved = 1.0 - smoothstep(0.4, 1.2, footprint);

    float twinkle = 0.82 + 0.18 * sine_of_turns((4.0 + layer) * phase / 6.2831853 + seed.x);
    vec3 color = mix(vec3(0.15, 0.65, 0.70), vec3(0.80, 0.95, 0.57), seed.x);
    color = mix(color, vec3(0.68, 0.50, 1.0), 0.6 * step(0.86, seed.x));
    return color * ((star + halo) * resolved * twinkle * 1.8 / (1.0 + 0.32 * layer));
}

vec2 end_plane_point(vec2 point, vec2 ray, float layer, float parallax_depth)
{
    return point - ray * (0.12 + 0.065 * layer * layer) * parallax_depth;
}

// `view` points at the camera, along the sheet's axes and its normal. For fragment shaders only.
vec3 end_color(vec2 point, vec3 view, float parallax_depth, float phase)
{
    // Each plane is turned by the golden angle, 2.399963, so that no two grids line up.
    const mat2 golden_turn = mat2(vec2(-0.73736872, 0.67549046), vec2(-0.67549046, -0.73736872));
    vec2 turn = vec2(1.0, 0.0);
    vec2 ray = view.xy / max(abs(view.z), 0.18);
    vec3 color = vec3(0.001, 0.004, 0.008);
    for (int plane = 0; plane < 8; plane++) {
        float layer = float(plane);

        vec2 grid = mat2(turn, vec2(-turn.y, turn.x)) *
                        end_plane_point(point, ray, layer, parallax_depth) * (3.5 + 1.65 * layer) +
                    37.1 * layer;
        color += end_stars(grid, max(length(fwidth(grid)), 0.001), layer, phase);
        turn = golden_turn * turn;
    }
    float cloud = portal_noise(0.6 * end_plane_point(point, ray, 3.0, parallax_depth) +
                               0.2 * vec2(cos(phase), sin(phase)));
    return color + vec3(0.008, 0.025, 0.035) * cloud * cloud * cloud;
}
