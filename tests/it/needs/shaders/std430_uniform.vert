// build: vulkan1.0
// A uniform buffer with a tight array.
#version 460
#extension GL_EXT_scalar_block_layout : require

layout(binding = 0, std430) uniform Data { float weights[4]; };
void main() { gl_Position = vec4(weights[1]); }
