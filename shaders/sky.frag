#include "frame.glsl"
#include "hash.glsl"

in vec2 place;

out vec4 result;

// At most one star in each square of a stereographic map of the upper sky.
float starlight(vec3 ray)
{
    vec2 map = 70.0 * ray.xz / (1.0 + abs(ray.y));
    vec2 random = hash(floor(map));
    vec2 offset = fract(map) - (0.2 + 0.6 * fract(random * 37.0));
    float core = max(0.0, 1.0 - dot(offset, offset) * 190.0);
    return core * core * max(0.0, random.x - 0.88) * 9.0 * smoothstep(0.02, 0.3, ray.y);
}

void main()
{
    vec3 ray = normalize((clip_to_ray * vec4(2.0 * place - 1.0, 1.0, 0.0)).xyz);
    float nearness = 1.0 - abs(ray.y);
    float haze = nearness * nearness * nearness * nearness;
    vec3 color = mix(ray.y > 0.0 ? zenith : ground, horizon, haze);
    float disc = smoothstep(0.9990, 0.9992, dot(ray, towards_sun));
    result = vec4(color + stars * starlight(ray) + 3.0 * disc, 1.0);
}
