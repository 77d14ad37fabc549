// build: vulkan1.3
// For this version, glslang writes a specialized size as LocalSizeId.
#version 460

layout(local_size_x_id = 0) in;
void main() {}
