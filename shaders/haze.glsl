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
    // The game's depth fog, for a draw distance of 192 nodes.
    return vec4(vec3(1.0), fog_amount * pow(smoothstep(86.0, 192.0, reach), 1.45));
#endif
}

vec3 seen_through(vec4 haze, vec3 color)
{
#ifdef UNDERWATER
    color *= haze.rgb;
#endif
    return mix(color, fog_color, haze.a);
}
