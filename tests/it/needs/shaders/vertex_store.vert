// build: vulkan1.0
// Writes an image before rasterization.
#version 460

layout(binding = 0, r32f) uniform writeonly image2D marks;
void main() { imageStore(marks, ivec2(0), vec4(1)); }
