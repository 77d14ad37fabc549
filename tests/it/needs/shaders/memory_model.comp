// build: vulkan1.2
#version 460
#pragma use_vulkan_memory_model
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) writeonly buffer Flag { uint is_done; };
void main() { is_done = 1; }
