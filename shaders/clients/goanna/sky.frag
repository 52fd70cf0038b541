#include "frame.glsl"
#include "hash.glsl"
#include "clients/goanna/haze.glsl"

in vec3 direction;
flat in vec3 above, level, below, sun;
flat in float star_strength;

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
    vec3 ray = normalize(direction);
    float nearness = 1.0 - abs(ray.y);
    float paleness = nearness * nearness * nearness * nearness;
    vec3 color = mix(ray.y > 0.0 ? above : below, level, paleness);
    float disc = smoothstep(0.9990, 0.9992, dot(ray, sun));
    color += star_strength * starlight(ray) + 3.0 * disc;
#ifdef UNDERWATER
    color = seen_through(haze_at(eye + WATER_REACH * ray), color);
#endif
    result = vec4(color, 1.0);
}
