// build: vulkan1.1
// Places a square that has no vertex buffer; badge_fragment.frag is the other half.
#version 450

layout(push_constant) uniform Badge { vec2 center; float size; } badge;
layout(location = 0) out vec2 uv;

void main() {
    uv = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1);
    gl_Position = vec4(badge.center + (uv - 0.5) * badge.size, 0, 1);
}
