// build: vulkan1.0
// Only reads a buffer, which yet lacks NonWritable.
#version 460

layout(binding = 0) buffer Data { vec4 value; };
layout(location = 0) out vec4 color;
void main() { color = value; }
