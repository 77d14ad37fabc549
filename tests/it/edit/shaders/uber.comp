// build: vulkan1.1
// Nested loops, early exits, switches that fall through and barriers, all steered by constants.
#version 450

layout(local_size_x = 16) in;

layout(constant_id = 0) const int LIGHTS = 2;
layout(constant_id = 1) const uint TAPS = 3;
layout(constant_id = 2) const int MODE = 1;
layout(constant_id = 3) const bool SHADOWS = true;
layout(constant_id = 4) const bool REDUCES = true;
layout(constant_id = 5) const bool STOPS_EARLY = false;

layout(binding = 0) buffer Result { uint result[]; };
layout(binding = 1) readonly buffer Source { uint source[]; };
layout(binding = 2) readonly buffer Lights { uint lights[]; };
layout(binding = 3) readonly buffer Shadows { uint shadows[]; };

shared uint sums[16];

uint shadow(uint at) {
    uint sum = 0;
    for (uint tap = 0; tap < TAPS; tap++) {
        if (STOPS_EARLY && (shadows[at + tap] & 3u) == 0) return sum;
        if (MODE == 2) continue;
        sum += shadows[at + tap] >> 4;
        if (MODE == 3) break;
    }
    return sum;
}

uint blend(uint color, uint other) {
    switch (MODE) {
    case 0:
        color ^= other;
    case 1:
        if ((color & 1u) == 0) break;
        color *= 3;
    case 2:
        color += TAPS;
        break;
    case 4:
        return other;
    default:
        do {
            if (SHADOWS) break;
            color -= other;
        } while (false);
    }
    return color;
}

void main() {
    uint own = gl_LocalInvocationIndex, color = source[own];
    for (int light = 0; light < LIGHTS; light++) {
        uint strength = lights[light];
        if (SHADOWS) strength -= shadow(own + uint(light));
        if (STOPS_EARLY && strength % 5 == 0) break;
        color = blend(color, strength);
    }
    sums[own] = color;
    if (REDUCES) {
        for (uint stride = 8; stride > 0; stride /= 2) {
            barrier();
            if (own < stride) sums[own] += sums[own + stride];
        }
        barrier();
        color += sums[0];
    }
    if (MODE > 5 && own > 7) return;
    result[own] = color;
}
