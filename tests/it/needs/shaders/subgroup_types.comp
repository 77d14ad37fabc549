// build: vulkan1.1
// A subgroup operation on 64-bit integers.
#version 460
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
#extension GL_EXT_shader_subgroup_extended_types_int64 : require
#extension GL_KHR_shader_subgroup_arithmetic : require

layout(binding = 0) buffer Data { uint64_t total; };
void main() { total = subgroupAdd(total); }
