// The frame's lights, and Godot's response to them: Burley diffuse and GGX. Godot multiplies
// energy by π and its BRDFs divide by it, so π appears in neither.

const float FALLOFF_NONE = 0.0; // As StudioFalloff.
const float FALLOFF_LAMP = 2.0;

struct Light {
    vec3 position;
    float range_scale; // 1 / range²
    vec3 color;
    float falloff;
};

layout(std140, binding = 1) uniform Lights
{
    uvec4 with_highlights[LIGHT_MASK_WORDS]; // A bit a light, in x.
    Light lights[MAX_LIGHTS];
};

struct Surface {
    vec3 position;
    vec3 normal;
    vec3 view;
    float roughness;
    float specular;
};

// A light as one point of a surface sees it.
struct Arrival {
    vec3 color;
    vec3 direction;
    float cosine;
};

float lamp_attenuation(Light light, float squared_distance, float inverse_distance)
{
    float reach = squared_distance * light.range_scale;
    float window = max(0.0, 1.0 - reach * reach);
    float decay = inverse_distance * (light.falloff == FALLOFF_LAMP ? sqrt(inverse_distance) : 1.0);
    return light.falloff == FALLOFF_NONE ? 1.0 : window * window * decay;
}

Arrival arrive(Light light, Surface surface)
{
    vec3 offset = light.position - surface.position;
    float squared_distance = max(dot(offset, offset), 1e-8);
    float inverse_distance = inversesqrt(squared_distance);
    vec3 direction = offset * inverse_distance;
    return Arrival(light.color * lamp_attenuation(light, squared_distance, inverse_distance),
                   direction, max(dot(surface.normal, direction), 0.0));
}

float schlick(float cosine)
{
    float rest = 1.0 - cosine;
    return rest * rest * rest * rest * rest;
}

float view_cosine(Surface surface)
{
    return max(dot(surface.normal, surface.view), 1e-4);
}

// The squared cosine between the light and the half vector, without normalising anything.
float half_cosine_squared(Arrival light, Surface surface)
{
    return 0.5 + 0.5 * dot(light.direction, surface.view);
}

// To be multiplied by albedo.
vec3 diffuse_response(Arrival light, Surface surface)
{
    float retro = 2.0 * surface.roughness * half_cosine_squared(light, surface) - 0.5;
    return light.color * (light.cosine * (1.0 + retro * schlick(view_cosine(surface))) *
                          (1.0 + retro * schlick(light.cosine)));
}

vec3 specular_response(Arrival light, Surface surface)
{
    float light_half = sqrt(max(half_cosine_squared(light, surface), 1e-8));
    float view = view_cosine(surface);
    float normal_half = min((light.cosine + view) / (2.0 * light_half), 1.0);
    float alpha = surface.roughness * surface.roughness;
    float lobe = alpha / (1.0 + normal_half * normal_half * (alpha * alpha - 1.0));
    float visibility = 0.5 / mix(2.0 * light.cosine * view, light.cosine + view, alpha);
    float head_on = 0.16 * surface.specular * surface.specular;
    float fresnel = mix(head_on, min(50.0 * head_on, 1.0), schlick(light_half));
    return light.color * (light.cosine * lobe * lobe * visibility * fresnel);
}
