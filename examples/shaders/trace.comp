// build: vulkan1.2
// Traces a ray for each pixel, and records it in every kind of storage.
#version 460
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_ray_query : require
#extension GL_EXT_samplerless_texture_functions : require

layout(binding = 0) uniform accelerationStructureEXT world;
layout(binding = 1) buffer Rays { vec3 origin; float range; float distances[]; } rays;
layout(binding = 2, rgba8) writeonly uniform image2D picture;
layout(binding = 3, rgba16f) readonly uniform image3D directions;
layout(binding = 4, r32f) uniform image2DArray history[1];
layout(binding = 5, r32ui) uniform uimage2D hits;
layout(binding = 6) uniform itexture2D masks[];

void main() {
    ivec3 at = ivec3(gl_GlobalInvocationID);
    int mask = texelFetch(masks[nonuniformEXT(at.z)], at.xy, 0).r;
    rayQueryEXT query;
    rayQueryInitializeEXT(query, world, 0, mask, rays.origin, 0, imageLoad(directions, at).xyz, rays.range);
    while (rayQueryProceedEXT(query)) imageAtomicAdd(hits, at.xy, 1);

    rays.distances[at.x] = rayQueryGetIntersectionTEXT(query, true);
    imageStore(history[0], at, imageLoad(history[0], at) + rays.distances[at.x]);
    imageStore(picture, at.xy, vec4(rays.distances[at.x] / rays.range));
}
