// build: vulkan1.2 -fvk-use-entrypoint-name
// Two filters in one file, of which a program wants one.

[vk::constant_id(0)] const uint RADIUS = 1;
[vk::constant_id(1)] const bool SQUARED = false;
static const uint TAPS = 2 * RADIUS + 1;

StructuredBuffer<uint> source;
RWStructuredBuffer<uint> result;
RWTexture2D<float4> picture;

[shader("compute")] [numthreads(8, 1, 1)]
void window_sum(uint3 at : SV_DispatchThreadID) {
    uint sum = 0;
    for (uint tap = 0; tap < TAPS; tap++) {
        uint number = source[(at.x + tap) % 8];
        sum += SQUARED ? number * number : number;
    }
    result[at.x] = sum;
}

[shader("compute")] [numthreads(8, 8, 1)]
void invert(uint3 at : SV_DispatchThreadID) { picture[at.xy] = 1 - picture[at.xy]; }
