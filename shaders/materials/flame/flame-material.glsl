// The flame, after Goanna's design. Pure functions, in the part of GLSL that Godot's shading
// language shares. `height` runs from 0 at the foot of a frame to 1 at its top.

const float FLAME_HALO_LEVEL = 1.6;       // The mip level whose alpha is the halo's shape.
const float FLAME_LEAST_COVERAGE = 0.004; // With less, no body is drawn.
const float FLAME_LEAST_HALO = 0.002;

// About 1: three waves, two of which travel up the flame, and all of which grow towards its top.
// `minute` runs from 0 to 2π through each minute, and each wave is a whole multiple of it, so they
// repeat with no jump. The cell that holds `point` gives them an offset, to keep fires out of step.
float flame_flicker(vec3 point, float height, float minute)
{
    float seed = dot(floor(point + 0.5), vec3(12.9898, 78.233, 37.719));
    float offset = 6.2831853 * fract(43758.5453 * sin(seed));
    vec3 waves = sin(vec3(59.0, 113.0, 167.0) * minute + vec3(1.0, 1.9, 0.6) * offset -
                     vec3(5.0, 9.0, 0.0) * height);
    return 1.0 + (0.35 + 0.65 * height) * dot(waves, vec3(0.09, 0.05, 0.03));
}

// Close up, the outline is cut from `smooth_alpha`, the bilinear alpha of the full-sized frame, so
// that it is round and not square. Once texels are as small as pixels, it is plain `alpha`.
// `texel` is the place in a frame of `size` texels. For fragment shaders only.
float flame_coverage(float alpha, float smooth_alpha, vec2 texel, vec2 size)
{
    // What the filter would give if the texels round the frame were clear.
    vec2 inside = clamp(min(texel, size - texel) + 0.5, 0.0, 1.0);
    float outline = smoothstep(0.45, 0.95, smooth_alpha * inside.x * inside.y);
    float texels_a_pixel = max(length(dFdx(texel)), length(dFdy(texel)));
    return mix(outline, alpha, smoothstep(0.75, 1.5, texels_a_pixel));
}

float flame_peak(vec3 color)
{
    return max(max(color.r, color.g), max(color.b, 0.0001));
}

// The colour at full brightness.
vec3 flame_hue(vec3 color)
{
    return color / flame_peak(color);
}

// From 0 to 1: bright art near the foot of the frame is hottest.
float flame_heat(vec3 art, vec2 range, float height, float flicker)
{
    float luminance = dot(art, vec3(0.2126, 0.7152, 0.0722));
    float place = clamp((luminance - range.x) / max(range.y - range.x, 0.001), 0.0, 1.0);
    float steady = clamp(1.1 * place - 0.3 * height + 0.12, 0.0, 1.0);
    return clamp(steady + 0.6 * (flicker - 1.0), 0.0, 1.0);
}

// As the heat rises, the hue goes from the tip's through the art's own to a whitened core's. The
// result is still to be multiplied by the energy and the flicker.
vec3 flame_color(vec3 art, float heat, vec3 core, vec3 tip)
{
    vec3 cool = mix(flame_hue(tip), flame_hue(art), smoothstep(0.0, 0.5, heat));
    vec3 hot = mix(flame_hue(core), vec3(1.0), 0.35);
    return mix(cool, hot, 0.65 * smoothstep(0.55, 1.0, heat)) *
           (flame_peak(art) * mix(0.75, 2.8, heat * heat));
}

float flame_opacity(float coverage, float heat)
{
    return coverage < FLAME_LEAST_COVERAGE ? 0.0 : coverage * mix(0.65, 0.97, heat);
}

// How much of the core's hue is added where the blurred outline reaches past the body.
float flame_halo(float blurred_alpha, float coverage, float energy, float flicker)
{
    float glow = 0.3 * energy * flicker * (blurred_alpha - coverage);
    return glow < FLAME_LEAST_HALO ? 0.0 : glow;
}
