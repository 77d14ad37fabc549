// build: vulkan1.0
// An array of vec3 without padding.
#version 460
#extension GL_EXT_scalar_block_layout : require

layout(binding = 0, scalar) buffer Data { vec3 points[4]; };
void main() { points[0] = points[1]; }
