// Two numbers from 0 to 1 for a point, by Dave Hoskins' hash without sine.
vec2 hash(vec2 point)
{
    vec3 q = fract(point.xyx * vec3(0.1031, 0.1030, 0.0973));
    q += dot(q, q.yzx + 33.33);
    return fract(vec2((q.x + q.y) * q.z, (q.x + q.z) * q.y));
}
