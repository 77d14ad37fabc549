// build: vulkan1.1
// A different atomic on floats in each place.
#version 460
#extension GL_EXT_shader_atomic_float : require
#extension GL_EXT_shader_atomic_float2 : require

layout(binding = 0) buffer Data { float total; };
layout(binding = 1, r32f) uniform image2D heights;
shared float least;
void main() {
    atomicAdd(total, atomicMin(least, imageAtomicExchange(heights, ivec2(0), 1.0)));
}
