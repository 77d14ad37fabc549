// build: vulkan1.1 -g
// Multiplies each number by a specialization constant.
#version 450

layout(local_size_x = 1, local_size_x_id = 0) in;
layout(constant_id = 1) const uint FACTOR = 1;

layout(set = 0, binding = 0) readonly buffer Source { uint numbers[]; } source;
layout(set = 0, binding = 1) writeonly buffer Result { uint group_size; uint numbers[]; } result;

void main() {
    uint index = gl_GlobalInvocationID.x;
    if (index == 0) result.group_size = gl_WorkGroupSize.x;
    if (index < source.numbers.length()) result.numbers[index] = source.numbers[index] * FACTOR;
}
