// build: vulkan1.1 -S vert -D -e main
// The same as corner.vert, but its position is a variable of its own.

float4 main(uint index : SV_VertexID) : SV_Position {
    return float4(float2(index & 1, index >> 1) - 1, 0, 1);
}
