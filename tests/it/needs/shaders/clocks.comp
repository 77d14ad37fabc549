// build: vulkan1.1
// Reads both clocks, which share a capability.
#version 460
#extension GL_ARB_shader_clock : require
#extension GL_EXT_shader_realtime_clock : require

layout(binding = 0) buffer Data { uvec2 time; };
void main() { time = clock2x32ARB() + clockRealtime2x32EXT(); }
