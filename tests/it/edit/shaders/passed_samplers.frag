// build: vulkan1.2 -g
// Combined image samplers in arrays, in calls at several depths and in loops.
#version 450
#extension GL_EXT_nonuniform_qualifier : require

layout(set = 0, binding = 0) uniform sampler2D albedo;
layout(set = 0, binding = 1) uniform Look { int layer; } look;
layout(set = 0, binding = 3) uniform sampler2D decals[3];
layout(set = 1, binding = 0) uniform sampler2DShadow shadow;
layout(set = 1, binding = 2) uniform sampler2DArray layers;
layout(location = 0) in vec3 uv;
layout(location = 1) flat in int decal;
layout(location = 0) out vec4 color;

vec4 tap(sampler2D from, vec2 at) { return texture(from, at + 1.0 / textureSize(from, 0)); }
vec4 blur(sampler2D from) { return tap(from, uv.xy) + tap(from, uv.yx); }
vec4 pick(sampler2D among[3], int which) { return blur(among[which]); }
float compare(sampler2DShadow map) { return texture(map, uv); }

void main() {
    color = blur(albedo) * compare(shadow) + texture(layers, uv) / textureSize(layers, 0).x;
    for (int which = 0; which < look.layer; which++) color += pick(decals, which);
    color += texture(decals[nonuniformEXT(decal)], uv.xy);
}
