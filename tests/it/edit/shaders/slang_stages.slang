// build: vulkan1.2 -fvk-use-entrypoint-name -g2 -fspv-reflect
// Raster, compute and ray tracing stages in one file, with debug information and HLSL semantics.

[vk::constant_id(0)] const uint STEPS = 3;
[vk::constant_id(1)] const float GAIN = 1.5;

struct Varying { float4 position : SV_Position; float2 uv : TEXCOORD0; float fog : FOG; };
struct Payload { float3 color; };
struct Mesh { float4* vertices; double scale; };

[vk::binding(0, 0)] ConstantBuffer<float4x4> transform;
[vk::binding(1, 0)] Sampler2D albedo[];
[vk::binding(0, 1)] RaytracingAccelerationStructure world;
[vk::binding(1, 1)] RWStructuredBuffer<float> results;
[vk::binding(2, 1)] StructuredBuffer<Mesh> meshes;

float amplify(float value) { return value * GAIN; }

[shader("vertex")]
Varying place(float3 position : POSITION, float2 uv : TEXCOORD0) {
    Varying result = { mul(transform, float4(position, 1)), uv, amplify(position.z) };
    return result;
}

[shader("fragment")]
float4 shade(float2 uv : TEXCOORD0) : SV_Target {
    return albedo[NonUniformResourceIndex(uint(uv.x))].Sample(uv);
}

[shader("fragment")]
float4 shadow(float2 uv : TEXCOORD0) : SV_Target {
    RayDesc ray = { float3(uv, 0), 0, float3(0, 0, 1), 9 };
    RayQuery<RAY_FLAG_NONE> query;
    query.TraceRayInline(world, 0, 255, ray);
    return query.Proceed() ? 0 : 1;
}

[shader("compute")] [numthreads(4, 1, 1)]
void count(uint3 at : SV_DispatchThreadID) {
    results[at.x] = WaveActiveSum(amplify(float(STEPS * 2 + at.x)));
    printf("%u", at.x);
}

[shader("raygeneration")]
void generate() {
    RayDesc ray = { float3(0, 0, 0), 0, float3(0, 0, 1), 9 };
    Payload payload = { float3(0, 0, 0) };
    TraceRay(world, 0, 255, 0, 0, 0, ray, payload);
    results[DispatchRaysIndex().x] = payload.color.x;
}

[shader("closesthit")]
void hit(inout Payload payload, BuiltInTriangleIntersectionAttributes attributes) {
    Mesh mesh = meshes[InstanceID()];
    payload.color = mesh.vertices[PrimitiveIndex()].xyz * float(mesh.scale);
}
