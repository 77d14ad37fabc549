// build: vulkan1.1
// Lights a texture with one of the scene's lights; sprite_vertex.vert is the other half.
#version 450

layout(constant_id = 0) const int LIGHT = 0;

struct Light { float range; vec3 color; };
layout(set = 0, binding = 0) uniform Scene { mat4 transform; Light lights[3]; } scene;
layout(set = 1, binding = 2) uniform sampler2D albedo;
layout(push_constant) uniform Sprite { layout(offset = 16) float opacity; } sprite;

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

void main() {
    color = vec4(texture(albedo, uv).rgb * scene.lights[LIGHT].color, sprite.opacity);
}
