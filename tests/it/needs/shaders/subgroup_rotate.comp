// build: vulkan1.1
// A rotation within clusters.
#version 460
#extension GL_KHR_shader_subgroup_rotate : require

layout(binding = 0) buffer Data { uint value; };
void main() { value = subgroupClusteredRotate(value, 1, 4); }
