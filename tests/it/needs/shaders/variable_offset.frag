// build: vulkan1.0
// Samples at an offset that is not constant.
#version 460
#extension GL_EXT_texture_offset_non_const : require

layout(binding = 0) uniform sampler2D picture;
layout(location = 0) flat in ivec2 shift;
layout(location = 0) out vec4 color;
void main() { color = textureOffset(picture, vec2(0), shift); }
