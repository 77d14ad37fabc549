// build: vulkan1.1
// Covers the top left quarter. It returns in two places, and its position is a member of a block.
#version 450

void main() {
    gl_Position = vec4(-1, -1, 0, 1);
    if (gl_VertexIndex == 0) return;
    gl_Position.xy += vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1);
}
