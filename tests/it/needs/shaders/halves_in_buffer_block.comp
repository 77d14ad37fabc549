// build: vulkan1.0
// Before SPIR-V 1.3, a storage buffer has the storage class Uniform.
#version 460
#extension GL_EXT_shader_16bit_storage : require

layout(binding = 0) buffer Data { float16_t halves[]; };
void main() { halves[0] = halves[1]; }
