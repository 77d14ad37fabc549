// build: vulkan1.1
// Compares and filters with one sampler, which WebGPU cannot.
#version 450

layout(binding = 0) uniform texture2D shadows;
layout(binding = 1) uniform texture2D albedo;
layout(binding = 2) uniform sampler both;

layout(location = 0) in vec3 at;
layout(location = 0) out vec4 color;

void main() {
    color = texture(sampler2D(albedo, both), at.xy) * texture(sampler2DShadow(shadows, both), at);
}
