// build: vulkan1.2
// Takes a texture and a buffer from one heap, as Slang's handles do.
#version 460
#extension GL_EXT_nonuniform_qualifier : require

layout(set = 0, binding = 0) uniform sampler nearest;
layout(set = 0, binding = 1) uniform Frame { float exposure; } frame;
layout(set = 0, binding = 2) uniform texture2D textures[];
layout(set = 0, binding = 2) buffer Color { vec4 value; } colors[];
layout(push_constant) uniform Handles { uint source; uint result; } handles;

void main() {
    vec4 texel = textureLod(sampler2D(textures[handles.source], nearest), vec2(0.5), 0);
    colors[handles.result].value = frame.exposure * texel;
}
