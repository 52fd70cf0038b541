// What every pass may know about the frame. FrameBlock in frame-uniforms.c mirrors this.

layout(std140, binding = 0) uniform Frame
{
    mat4 view_projection;
    mat4 clip_to_ray;
    vec3 eye;
    float time;
    vec3 backward;    // The way to an orthographic camera; zero for a perspective one.
    float pixel_size; // Of the final picture, in pixels of this target.
    vec3 ambient;
    int light_count;
    vec3 horizon;
    float fog_most;
    vec3 zenith;
    float stars;
    vec3 ground;
    float day_curve;
    vec3 towards_sun;
};

const float LIGHT_CHANNEL_ALBEDO = 0.3; // The grey on which the light channel shows light.

vec3 towards_camera(vec3 point)
{
    return backward == vec3(0.0) ? normalize(eye - point) : backward;
}

// The game's depth fog, for a draw distance of 192 nodes.
float fog_at(vec3 point)
{
    return fog_most * pow(smoothstep(86.0, 192.0, distance(eye, point)), 1.45);
}
