// build: vulkan1.3
// Counts packed bytes into 64-bit bins, which no device does without some features.
#version 460
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_8bit_storage : require
#extension GL_EXT_shader_atomic_int64 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
#extension GL_KHR_shader_subgroup_vote : require

layout(local_size_x = 64) in;
layout(binding = 0, scalar) readonly buffer Pixels { u8vec3 pixels[]; };
layout(binding = 1) buffer Bins { uint64_t bins[256]; };

void main() {
    uint green = uint(pixels[gl_GlobalInvocationID.x].g);
    if (subgroupAny(green != 0)) {
        atomicAdd(bins[green], 1ul);
    }
}
