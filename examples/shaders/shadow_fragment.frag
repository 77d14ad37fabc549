// build: vulkan1.1
// Shades with a shadow map. No declaration says which texture and sampler are compared.
#version 450
#extension GL_EXT_samplerless_texture_functions : require

layout(set = 0, binding = 0) uniform Camera { mat4 view; float exposure; } camera;
layout(set = 0, binding = 2) uniform texture2D heights;

layout(set = 1, binding = 0) uniform texture2DArray cascades;
layout(set = 1, binding = 1) uniform sampler compare;
layout(set = 1, binding = 2) uniform textureCube probes[4];
layout(set = 1, binding = 3) uniform sampler linear;
layout(set = 1, binding = 4) uniform utexture2D regions;
layout(set = 1, binding = 5) uniform sampler nearest;
layout(set = 1, binding = 6) uniform texture2DMS backdrop;

layout(location = 0) in vec4 world;
layout(location = 0) out vec4 color;

float lit(texture2DArray map, sampler with) {
    return texture(sampler2DArrayShadow(map, with), vec4(world.xz, 0, world.y));
}

void main() {
    color = texture(samplerCube(probes[1], linear), world.xyz) * lit(cascades, compare);
    color *= texture(sampler2D(heights, linear), world.xz).r * camera.exposure;
    if (texture(usampler2D(regions, nearest), world.xz).r == 0) {
        color = texelFetch(backdrop, ivec2(gl_FragCoord.xy), 0);
    }
}
