// build: vulkan1.1
// A 64-bit atomic on an image.
#version 460
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
#extension GL_EXT_shader_atomic_int64 : require
#extension GL_EXT_shader_image_int64 : require

layout(binding = 0, r64ui) uniform u64image2D depths;
void main() { imageAtomicMax(depths, ivec2(0), 1ul); }
