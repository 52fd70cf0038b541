// What lies between a point and the eye: air, or with UNDERWATER, water. Needs frame.glsl.

#include "water.glsl"

// The light that is let through in rgb, and the share of fog in a.
vec4 haze_at(vec3 point)
{
    float reach = distance(eye, point);
#ifdef UNDERWATER
    return vec4(water_transmission(point, eye, water_surface, absorption, fog_amount),
                water_fog(reach, fog_amount));
#else
    // The game's depth fog.
    return vec4(vec3(1.0), fog_amount * pow(smoothstep(0.45, 1.0, reach / draw_distance), 1.45));
#endif
}

vec3 seen_through(vec4 haze, vec3 color)
{
#ifdef UNDERWATER
    color *= haze.rgb;
#endif
    return mix(color, fog_color, haze.a);
}
