// What lies between a point and the eye: air, or with UNDERWATER, water. Needs frame.glsl.

#include "clients/goanna/water.glsl"

// A colour arrives as colour × unabsorbed × clearness + fog.
struct Haze {
    vec3 unabsorbed;
    float clearness;
    vec3 fog;
};

Haze haze_at(vec3 point)
{
    float reach = distance(eye, point);
#ifdef UNDERWATER
    vec3 unabsorbed = water_transmission(point, eye, water_surface, absorption, fog_amount);
    float fog = water_fog(reach, fog_amount);
#else
    vec3 unabsorbed = vec3(1.0);
    float fog = fog_amount * pow(smoothstep(0.45, 1.0, reach / draw_distance), 1.45); // Goanna's.
#endif
    return Haze(unabsorbed, 1.0 - fog, fog_color * fog);
}

vec3 seen_through(Haze haze, vec3 color)
{
    return color * haze.unabsorbed * haze.clearness + haze.fog;
}
