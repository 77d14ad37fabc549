// build: vulkan1.1
// Places a textured rectangle; sprite_fragment.frag is the other half.
#version 450

struct Light { float range; vec3 color; };
layout(set = 0, binding = 0) uniform Scene { mat4 transform; Light lights[3]; } scene;
layout(push_constant) uniform Sprite { vec2 shift; } sprite;

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 corner;
layout(location = 0) out vec2 uv;

void main() {
    uv = corner;
    gl_Position = scene.transform * vec4(position, 1) + vec4(sprite.shift, 0, 0);
}
