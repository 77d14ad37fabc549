// build: vulkan1.1
// Tints a texture; badge_vertex.vert is the other half.
#version 450

layout(set = 0, binding = 0) uniform sampler2D picture;
layout(push_constant) uniform Badge { layout(offset = 16) vec4 tint; } badge;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

void main() {
    color = texture(picture, uv) * badge.tint;
}
