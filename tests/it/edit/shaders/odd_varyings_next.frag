// build: vulkan1.3
// Shows each output of odd_varyings.vert in some pixel, and reads a texture through calls.
#version 450
#extension GL_EXT_demote_to_helper_invocation : require

struct Surface { vec2 uv; float heights[2]; };
layout(location = 0) in mat2 turn;
layout(location = 2) in Varyings { Surface surface; layout(location = 8) flat int corner; } varyings;
layout(location = 5) in float first;
layout(location = 5, component = 2) in vec2 last;
layout(location = 6) flat in float level;
layout(location = 0) out vec4 color;
layout(set = 1, binding = 0) uniform sampler2D picture;

vec4 tap(sampler2D from, vec2 at) { return textureLod(from, at, 0); }
vec4 mirror(sampler2D from) { return tap(from, 1 - varyings.surface.uv); }

void main() {
    switch (int(4 * varyings.surface.uv.x) + 4 * int(2 * varyings.surface.uv.y)) {
    case 0: color = vec4(turn); break;
    case 1: color = vec4(varyings.surface.heights[0], varyings.surface.heights[1], level, 1); break;
    case 2: color = vec4(first, last, varyings.corner / 5.0); break;
    case 3: color = texelFetchOffset(picture, ivec2(0), 0, ivec2(1, 0)); break;
    case 4: color = vec4(1); demote; break;
    default: color = mirror(picture);
    }
}
