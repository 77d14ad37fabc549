// build: vulkan1.0
// Takes one output of blocks.vert, and a block that it never reads.
#version 450

layout(location = 1) in vec4 color;
in Placed { layout(location = 4) vec2 near; layout(location = 6) vec2 far; } placed;
layout(location = 0) out vec4 result;

void main() { result = color; }
