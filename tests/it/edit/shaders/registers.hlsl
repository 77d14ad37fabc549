// build: vulkan1.0 -S frag -D -e main -fhlsl_functionality1
// HLSL's registers of each class count from 0, so without shifts they land on the same slots.

cbuffer Frame : register(b0) { float4 tint; };
StructuredBuffer<float4> palette : register(t0);
RWStructuredBuffer<float4> log_of_colors : register(u0);
SamplerState nearest : register(s0);

// These two have a slot to themselves, and so make a combined image sampler.
Texture2D albedo : register(t2);
SamplerState smooth : register(s2);

float4 main(float2 uv : TEXCOORD0) : SV_Target {
    log_of_colors[0] = tint * palette[0];
    return albedo.Sample(nearest, uv) + albedo.Sample(smooth, uv);
}
