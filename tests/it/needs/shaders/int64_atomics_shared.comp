// build: vulkan1.1
// 64-bit atomics on both a buffer and workgroup memory.
#version 460
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
#extension GL_EXT_shader_atomic_int64 : require

layout(binding = 0) buffer Data { uint64_t total; };
shared uint64_t part;
void main() { atomicAdd(total, atomicAdd(part, 1ul)); }
