// build: vulkan1.1
// Places an instance on a height map.
#version 450
#extension GL_EXT_samplerless_texture_functions : require

layout(set = 0, binding = 0) uniform Camera { mat4 view; } camera;
layout(set = 0, binding = 1) readonly buffer Instances { mat4 models[]; } instances;
layout(set = 0, binding = 2) uniform texture2D heights;

layout(location = 0) in vec3 position;
layout(location = 0) out vec4 world;

void main() {
    world = instances.models[gl_InstanceIndex] * vec4(position, 1);
    world.y += texelFetch(heights, ivec2(world.xz), 0).r;
    gl_Position = camera.view * world;
}
