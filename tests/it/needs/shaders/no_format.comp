// build: vulkan1.0
// Writes one image without a format, and reads another.
#version 460
#extension GL_EXT_shader_image_load_formatted : require

layout(binding = 0) uniform writeonly image2D target;
layout(binding = 1) uniform image2D source;
void main() { imageStore(target, ivec2(0), imageLoad(source, ivec2(0))); }
