// What water does to light on its way to a submerged eye. Pure functions, like the materials.

const float WATER_REACH = 64.0; // Nodes, past which nothing more is lost.

// The share of each colour that the water lets through. The path ends at the surface, and as fog
// will dim the point again, what fog takes is given back.
vec3 water_transmission(vec3 point, vec3 viewer, float surface, vec3 absorbed, float fog_density)
{
    float reach = distance(viewer, point);
    float wet_share =
        point.y > surface ? clamp((surface - viewer.y) / (point.y - viewer.y), 0.0, 1.0) : 1.0;
    vec3 exponent =
        fog_density * min(reach, WATER_REACH) - absorbed * min(reach * wet_share, WATER_REACH);
    return min(exp(exponent), vec3(1.0));
}

float water_fog(float reach, float fog_density)
{
    return 1.0 - exp(-fog_density * reach);
}
