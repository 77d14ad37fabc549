// build: vulkan1.0
// Outputs that are not one vector for each location; odd_varyings_next.frag takes them.
#version 450

struct Surface { vec2 uv; float heights[2]; };
layout(location = 0) out mat2 turn;
layout(location = 2) out Varyings { Surface surface; layout(location = 8) int corner; } varyings;
layout(location = 5) out float first;
layout(location = 5, component = 2) out vec2 last;
layout(location = 6) out float level;

void main() {
    vec2 uv = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1);
    turn = mat2(0.125, 0.25, 0.375, 0.5);
    varyings.surface = Surface(uv, float[](0.625, 0.75));
    varyings.corner = 3;
    first = 0.875;
    last = vec2(0.0625, 0.1875);
    level = 0.3125;
    gl_Position = vec4(2 * uv - 1, 0, 1);
}
