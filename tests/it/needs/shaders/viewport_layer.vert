// build: vulkan1.1
// Its extension makes vkCreateDevice ask for features, beside those of Vulkan 1.2.
#version 460
#extension GL_ARB_shader_viewport_layer_array : require
#extension GL_EXT_scalar_block_layout : require

layout(binding = 0, scalar) uniform Data { vec3 points[4]; };
void main() {
    gl_Position = vec4(points[1], 1);
    gl_Layer = 1;
}
