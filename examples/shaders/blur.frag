// build: vulkan1.1 -g
// Samples a texture inside and outside loops. The lint should find the marked lines.
#version 450

layout(binding = 0) uniform sampler2D image;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

vec4 tap(vec2 at) {
    return texture(image, at); // in a loop
}

vec4 mirrored_tap(vec2 at) {
    return tap(-at);
}

vec4 border() {
    return texture(image, vec2(0));
}

void main() {
    color = texture(image, uv);
    for (int x = 0; x < 4; x++) {
        for (int y = 0; y < x; y++) {
            if (color.a > 8) break;
            color += mirrored_tap(uv + vec2(x, y));
        }
        switch (x) {
            case 1: continue;
            case 2: color += textureLod(image, uv, x); // in a loop
        }
    }
    color += texture(image, uv * 2) + border();
}
