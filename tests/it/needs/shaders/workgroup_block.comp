// build: vulkan1.2
// A block of workgroup memory with a scalar layout.
#version 460
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shared_memory_block : require

layout(scalar) shared Data { vec3 points[4]; };
void main() { points[0] = points[1]; }
