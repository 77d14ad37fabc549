// build: vulkan1.1
// A subgroup operation in a function that a vertex shader calls.
#version 460
#extension GL_KHR_shader_subgroup_arithmetic : require

float sum() { return subgroupAdd(1.0); }
void main() { gl_Position = vec4(sum()); }
