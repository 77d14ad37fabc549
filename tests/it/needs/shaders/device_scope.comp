// build: vulkan1.2
#version 460
layout(binding = 0) buffer Queue { uint tail; };
void main() { atomicMax(tail, gl_LocalInvocationIndex); }
