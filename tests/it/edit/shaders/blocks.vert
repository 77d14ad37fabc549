// build: vulkan1.0
// Outputs of each shape, of which blocks_next.frag takes only two.
#version 450

layout(location = 0) in vec4 position;
layout(location = 1) in mat2 rotation;
layout(location = 3, component = 0) in vec2 uv;
layout(location = 3, component = 2) in vec2 detail;

layout(location = 0) out vec4 read_back;
layout(location = 1) out vec4 color;
layout(location = 2) out Whole { vec2 first; flat int second; } whole;
out Placed { layout(location = 4) vec2 near; layout(location = 6) vec2 far; } placed;
layout(location = 7) out float weights[2];

void main() {
    read_back = position * 2;
    color = read_back + 1;
    whole.first = rotation * uv;
    whole.second = 1;
    placed.near = uv;
    placed.far = detail;
    weights[0] = modf(position.x, weights[1]);
    gl_Position = position;
}
