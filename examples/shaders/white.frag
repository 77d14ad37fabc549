// build: vulkan1.1
// Paints whatever a vertex shader covers.
#version 450

layout(location = 0) out vec4 color;

void main() { color = vec4(1); }
