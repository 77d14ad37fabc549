// build: vulkan1.1
// Small numbers in a uniform buffer and in push constants.
#version 460
#extension GL_EXT_shader_8bit_storage : require
#extension GL_EXT_shader_16bit_storage : require

layout(binding = 0) uniform Settings { uint8_t low; };
layout(binding = 1) buffer Data { uint total; };
layout(push_constant) uniform Push { uint16_t high; };
void main() { total = uint(low) + uint(high); }
