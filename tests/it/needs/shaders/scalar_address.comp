// build: vulkan1.0
// A scalar layout that only a device address leads to.
#version 460
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_buffer_reference : require

layout(buffer_reference, scalar) buffer Points { vec3 points[4]; };
layout(push_constant) uniform Push { Points data; };
void main() { data.points[0] = data.points[1]; }
