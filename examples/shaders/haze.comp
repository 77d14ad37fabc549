// build: vulkan1.1
// Of the engine's set, it uses only the second binding. It has no push constants.
#version 450

layout(set = 0, binding = 1) uniform Weather { uint haze; } weather;
layout(set = 1, binding = 3) buffer Sky { uint value; } sky;

void main() { sky.value = weather.haze + 1; }
