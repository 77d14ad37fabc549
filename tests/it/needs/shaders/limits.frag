// build: vulkan1.0
// Has one of each thing that a limit bounds, for a test to move.
#version 460

layout(set = 1, binding = 0) uniform sampler2D picture;
layout(push_constant) uniform Push { layout(offset = 48) vec4 tint; };
layout(location = 5) in vec4 place;
layout(location = 2) out vec4 color;
void main() {
    color = tint * textureOffset(picture, place.xy, ivec2(-3, 6))
        + textureGatherOffset(picture, place.zw, ivec2(-4, 7));
}
