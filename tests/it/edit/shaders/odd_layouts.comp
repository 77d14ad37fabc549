// build: vulkan1.2
// Buffers whose layouts naga lacks, and ways to use a row-major matrix that it gets wrong.
#version 450
#extension GL_EXT_scalar_block_layout : require

layout(local_size_x = 2) in;

struct Part { float weight; vec3 axis; mat2 turn; };
layout(binding = 0) writeonly buffer Results { float results[]; };
layout(binding = 1) uniform Padded { mat3x2 wide[2]; layout(row_major) mat2x3 tall[3]; mat2 small; } padded;
layout(binding = 2, row_major) uniform Rows { mat4 view; mat3 bones[2]; } rows;
layout(binding = 3, scalar) buffer Tight { uint count; vec3 corner; Part parts[]; } tight;
layout(binding = 4, row_major) buffer Written { mat3 turned[2]; } written;
layout(binding = 5, row_major) uniform Plain { mat4 view; } plain;
layout(push_constant) uniform Pushed { float weights[4]; } pushed;

uint next = 64 * gl_LocalInvocationIndex;
void put(float value) { results[next++] = value; }
void put(vec3 value) { put(value.x); put(value.y); put(value.z); }

void main() {
    int own = int(gl_LocalInvocationIndex);
    put(padded.small[1].x);
    put(padded.wide[own][2].y);
    put(padded.tall[own + 1][own]);
    put(rows.view[own + 1].xyw);
    mat3 bones[2] = rows.bones;
    put(bones[own][1]);
    put(plain.view[2].xyz);
    put(tight.corner);
    put(tight.parts.length());

    Part part = tight.parts[own + 3];
    part.turn[0].y = pushed.weights[own + 1];
    tight.parts[own + 7] = part;
    written.turned[own] = bones[0];
    atomicOr(tight.count, 1u << own);
    memoryBarrierBuffer();
    barrier();
    put(tight.parts[8 - own].axis);
    put(tight.parts[8 - own].turn[0].y);
    put(written.turned[1 - own][0]);
    put(tight.count & 255);
}
