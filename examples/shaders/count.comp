// build: vulkan1.1
// Counts from 1, with features that a device must enable. count_changed.comp is its next version.
#version 450
#extension GL_EXT_shader_8bit_storage : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require

layout(local_size_x = 4) in;
layout(constant_id = 0) const bool SQUARES = false;
layout(constant_id = 1) const bool ADDS_NOISE = true;

layout(binding = 0) writeonly buffer Result { uint8_t bytes[]; } result;
layout(binding = 1) readonly buffer Noise { uint values[]; } noise;

void main() {
    uint64_t number = gl_GlobalInvocationID.x + 1;
    if (SQUARES) number *= number;
    if (ADDS_NOISE) number += noise.values[gl_GlobalInvocationID.x];
    result.bytes[gl_GlobalInvocationID.x] = uint8_t(uint(number));
}
