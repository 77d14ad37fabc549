// build: vulkan1.1
// A workgroup whose size and memory are specialization constants.
#version 460

layout(local_size_x_id = 0, local_size_y_id = 1) in;
layout(constant_id = 2) const uint WORDS = 1;
shared uint scratch[WORDS];
void main() { scratch[0] = gl_WorkGroupSize.x; }
