// build: vulkan1.1
// Of the engine's set, it uses only the first binding.
#version 450

layout(set = 0, binding = 0) uniform Frame { uint exposure; } frame;
layout(set = 1, binding = 0) buffer Picture { uint value; } picture;
layout(push_constant) uniform Draw { uint base; } draw;

void main() { picture.value = draw.base * frame.exposure; }
