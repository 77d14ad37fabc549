// build: vulkan1.1
// Hands back every number of a uniform buffer, and of the push constants, in order.
#version 450

layout(local_size_x = 8) in;
layout(constant_id = 3) const uint CAPACITY = 64;

struct Light {
    vec3 position;
    uint shadow_map;
    vec2 cone;
};

layout(set = 0, binding = 0, std140) uniform Scene {
    float exposure;
    vec3 tint;
    float weights[3];
    mat2x3 by_columns;
    layout(row_major) mat2x3 by_rows;
    Light lights[2];
    layout(offset = 5004) int frame;
} scene;

layout(push_constant) uniform Draw { vec2 jitter; float scale; } draw;

layout(set = 0, binding = 1) buffer Echo { uint count; float numbers[]; } echo;

void put(float number) { if (echo.count < CAPACITY) echo.numbers[echo.count++] = number; }
void put(vec2 vector) { put(vector.x); put(vector.y); }
void put(vec3 vector) { put(vector.xy); put(vector.z); }

void main() {
    if (gl_GlobalInvocationID.x != 0) return;
    put(scene.exposure);
    put(scene.tint);
    for (int i = 0; i < 3; i++) put(scene.weights[i]);
    for (int i = 0; i < 2; i++) put(scene.by_columns[i]);
    for (int i = 0; i < 2; i++) put(scene.by_rows[i]);
    for (int i = 0; i < 2; i++) {
        put(scene.lights[i].position);
        put(float(scene.lights[i].shadow_map));
        put(scene.lights[i].cone);
    }
    put(float(scene.frame));
    put(draw.jitter);
    put(draw.scale);
}
